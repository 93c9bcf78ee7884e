import { useEffect, useRef } from "preact/hooks";
import { api } from "../../api/client";
import type { AnyView } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { CopyField } from "../../shared/CopyField";
import { Dialog } from "../../shared/Dialog";
import { useShareableOrigin } from "../../shared/origin";
import { QrCode } from "../../shared/QrCode";
import { toast } from "../../shared/Toasts";
import "./room.css";

/** Of one seat; without one, of a room's host controls or a whole game on one device. */
export function HandOver({ view, seat, onClose }: { view: AnyView; seat?: string; onClose(): void }) {
  const ticket = useFetched(() => api.handOver(view.id, seat), seat)?.ticket;
  const mostOut = useRef(0);
  useEffect(() => {
    if (view.passes < mostOut.current || !(seat || view.is_host)) {
      if (!view.code) toast("The other device has taken over.");
      onClose();
    }
    mostOut.current = view.passes;
  }, [view.passes, view.is_host]);
  const origin = useShareableOrigin();
  const link = `${origin}/take#${ticket}`;
  const what = seat ? `${seat}’s seat` : view.code ? "the host’s controls" : "this game";
  return (
    <Dialog title={`Hand over ${what}`} onClose={onClose}>
      <div class="hand-over">
        <p>
          Scan this with the other device. It works once, within ten minutes. The computer that runs Zilch
          must stay on.
        </p>
        {ticket && <QrCode url={link} label={`One-time QR code for ${what}`} />}
        {ticket && <CopyField label="The one-time link" text={link} />}
      </div>
    </Dialog>
  );
}
