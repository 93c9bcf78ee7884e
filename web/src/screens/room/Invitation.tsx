import { CopyField } from "../../shared/CopyField";
import { useShareableOrigin } from "../../shared/origin";
import { QrCode } from "../../shared/QrCode";
import "./room.css";

interface Props {
  code: string;
  /** Another of the computer's addresses, when the likeliest does not work. */
  origin?: string;
  copyable?: boolean;
}

export function Invitation({ code, origin, copyable }: Props) {
  const likeliest = useShareableOrigin();
  const base = origin ?? likeliest;
  const link = `${base}/join/${code}`;
  return (
    <>
      <div class="invitation">
        <QrCode url={link} label={`QR code of ${link}`} />
        <p>
          <span class="label">Scan to join</span>
          <strong class="code">{code}</strong>
          <small>{base.replace("http://", "")}/join</small>
        </p>
      </div>
      {copyable && <CopyField label="The link to join" text={link} />}
    </>
  );
}
