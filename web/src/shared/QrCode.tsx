import { api } from "../api/client";
import { useFetched } from "../api/useFetched";
import "./qr-code.css";

const MARGIN = 3;

export function QrCode({ url, label }: { url: string; label: string }) {
  const rows = useFetched(() => api.qrCode(url), url)?.rows ?? [];
  const size = rows.length + 2 * MARGIN;
  const squares = rows.flatMap((row, y) =>
    [...row].map((dark, x) => (dark === "1" ? `M${x + MARGIN} ${y + MARGIN}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={squares.join("")} />
    </svg>
  );
}
