import { useRef } from "preact/hooks";
import "./fields.css";
import { toast } from "./Toasts";

export function CopyField({ label, text, what = "link" }: { label: string; text: string; what?: string }) {
  const field = useRef<HTMLInputElement>(null);
  function copy() {
    field.current?.focus();
    field.current?.setSelectionRange(0, text.length);
    // Over plain HTTP there is no navigator.clipboard.
    toast(
      document.execCommand("copy")
        ? `The ${what} is copied.`
        : `The ${what} is selected; copy it from there.`,
    );
  }
  return (
    <div class="field-and-button">
      <input ref={field} class="field" aria-label={label} readOnly value={text} />
      <button type="button" class="pill" onClick={copy}>
        Copy {what}
      </button>
    </div>
  );
}
