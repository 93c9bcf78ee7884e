import { useRef } from "preact/hooks";
import "./fields.css";
import { toast } from "./Toasts";

export function CopyField({ label, text }: { label: string; text: string }) {
  const field = useRef<HTMLInputElement>(null);
  function copy() {
    field.current?.focus();
    field.current?.setSelectionRange(0, text.length);
    // Over plain HTTP there is no navigator.clipboard.
    toast(document.execCommand("copy") ? "The link is copied." : "The link is selected; copy it from there.");
  }
  return (
    <div class="field-and-button">
      <input ref={field} class="field" aria-label={label} readOnly value={text} />
      <button type="button" class="pill" onClick={copy}>
        Copy link
      </button>
    </div>
  );
}
