import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./dialog.css";
import { IconButton } from "./Icon";
import { shieldFromStrayTap } from "./shield";
import { Toasts } from "./Toasts";

interface Props {
  title: string;
  wide?: boolean;
  footer?: ComponentChildren;
  onClose(): void;
  children: ComponentChildren;
}

/** A sheet of paper laid over the table. */
export function Dialog({ title, wide, footer, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = () => dialog.current?.close();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    shieldFromStrayTap();
    return () => {
      shieldFromStrayTap();
      setTimeout(() => document.activeElement === document.body && opener?.focus());
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog by itself
    <dialog
      ref={dialog}
      class={wide ? "paper wide" : "paper"}
      aria-label={title}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <div class="paper-head">
        <h2>{title}</h2>
        <IconButton icon="close" label="Close" onClick={close} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
      <div class="paper-body" tabIndex={0}>
        {children}
      </div>
      {footer && <div class="paper-foot">{footer}</div>}
      <Toasts />
    </dialog>
  );
}
