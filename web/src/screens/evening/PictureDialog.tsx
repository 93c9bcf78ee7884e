import { useFetched } from "../../api/useFetched";
import { Dialog } from "../../shared/Dialog";
import { download } from "../../shared/download";
import type { Portrait } from "../../shared/portraits";
import { complain } from "../../shared/Toasts";
import { drawPicture } from "./drawPicture";
import { type Evening, headline } from "./evening";

interface Props {
  evening: Evening;
  portrait(name: string): Portrait;
  onClose(): void;
}

export function PictureDialog({ evening, portrait, onClose }: Props) {
  const picture = useFetched(() => drawPicture(evening, portrait), evening);
  const files = picture ? [picture.file] : [];
  // Only a secure context can share, and a room over plain HTTP is none.
  const canShare = files.length > 0 && navigator.canShare?.({ files });
  const share = () =>
    navigator.share({ files }).catch((error) => error.name === "AbortError" || complain(error));
  const footer = picture && (
    <div class="button-pair">
      <button
        type="button"
        class={canShare ? "button" : "button primary"}
        onClick={() => download(picture.file.name, picture.file)}
      >
        Save the picture
      </button>
      {canShare && (
        <button type="button" class="button primary" onClick={share}>
          Send
        </button>
      )}
    </div>
  );
  return (
    <Dialog title="The night in a picture" footer={footer} onClose={onClose}>
      {picture && (
        <img
          class="night-picture"
          src={picture.address}
          alt={`The podium and awards. ${headline(evening)}`}
        />
      )}
      <p>To send it from a phone, press and hold the picture.</p>
    </Dialog>
  );
}
