import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Answers } from "./Answers";
import { useBackButton } from "./backButton";
import "./dialog.css";
import { IconButton } from "./Icon";
import { shieldFromStrayTap } from "./shield";
import { Toasts } from "./Toasts";

interface Props {
  title: string;
  wide?: boolean;
  footer?: ComponentChildren;
  /** A sentence on what closing would lose. While there is one, the dialog asks before it closes. */
  mayLose?: string;
  /** What the browser's Back does, in a dialog of several steps. */
  onBack?(): void;
  onClose(): void;
  children: ComponentChildren;
}

/** A sheet of paper laid over the table. Its button, a tap beside it, Escape and Back all close it. */
export function Dialog({ title, wide, footer, mayLose, onBack, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [isAsking, setAsking] = useState(false);
  const stay = () => setAsking(false);

  function dismiss() {
    if (!mayLose) return onClose();
    // A browser closes a dialog at the second Escape, whatever the page says.
    if (!dialog.current?.open) dialog.current?.showModal();
    setAsking(true);
  }
  function cancel(event: Event) {
    // A file picker's own cancel bubbles up to here.
    if (event.target !== dialog.current || !event.cancelable) return;
    event.preventDefault();
    dismiss();
  }

  useBackButton(onBack ?? dismiss);
  useLayoutEffect(shieldFromStrayTap, [title]);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    return () => {
      shieldFromStrayTap();
      setTimeout(() => document.activeElement === document.body && opener?.focus());
    };
  }, []);
  return (
    <>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog by itself */}
      <dialog
        ref={dialog}
        class={wide ? "paper wide" : "paper"}
        aria-label={title}
        onCancel={cancel}
        onClose={dismiss}
        onClick={(event) => event.target === dialog.current && dismiss()}
      >
        <div class="paper-head">
          <h2>{title}</h2>
          <IconButton icon="close" label="Close" onClick={dismiss} />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
        <div class="paper-body" tabIndex={0}>
          {children}
        </div>
        {footer && <div class="paper-foot">{footer}</div>}
        <Toasts />
      </dialog>
      {isAsking && (
        <Dialog
          title="Discard your changes?"
          footer={<Answers no="Keep editing" yes="Discard" onYes={onClose} onClose={stay} />}
          onClose={stay}
        >
          <p>{mayLose}</p>
        </Dialog>
      )}
    </>
  );
}
