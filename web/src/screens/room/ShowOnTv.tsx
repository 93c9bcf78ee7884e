import { CopyField } from "../../shared/CopyField";
import { Dialog } from "../../shared/Dialog";
import { useShareableOrigin } from "../../shared/origin";

/** How to get a room onto a big screen. */
export function ShowOnTv({ code, origin, onClose }: { code: string; origin?: string; onClose(): void }) {
  const likeliest = useShareableOrigin();
  const link = `${origin ?? likeliest}/tv/${code}`;
  return (
    <Dialog title="Show it on a TV" onClose={onClose}>
      <p>
        Open this address in the browser of a TV, laptop or tablet. It shows the table, and takes no seat.
      </p>
      <p class="tv-address">{link.replace("http://", "")}</p>
      <CopyField label="The link for a TV" text={link} />
    </Dialog>
  );
}
