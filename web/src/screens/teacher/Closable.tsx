import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useBackButton } from "../../shared/backButton";
import { shieldFromStrayTap } from "../../shared/shield";

/** A screen that stands in for its page and keeps the page's address, so that a room still has this device. */
export function Closable({ onClose, children }: { onClose(): void; children: ComponentChildren }) {
  useBackButton(onClose);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    shieldFromStrayTap();
    return shieldFromStrayTap;
  }, []);
  return <>{children}</>;
}
