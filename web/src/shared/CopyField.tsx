import { useRef } from "preact/hooks";
import "./fields.css";
import { toast } from "./Toasts";

interface Props {
  label: string;
  text: string;
  what?: string;
  /** For a text that is meant to be read, which one line of a phone would cut off. */
  wraps?: boolean;
}

export function CopyField({ label, text, what = "link", wraps }: Props) {
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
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
  const shown = { ref: field, class: "field", "aria-label": label, readOnly: true, value: text };
  return (
    <div class={wraps ? "field-and-button stacked" : "field-and-button"}>
      {wraps ? <textarea rows={2} {...shown} /> : <input {...shown} />}
      <button type="button" class="pill" onClick={copy}>
        Copy {what}
      </button>
    </div>
  );
}
