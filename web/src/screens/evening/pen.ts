/** Faces, boxes and lettering on a canvas. */

export type Pen = CanvasRenderingContext2D;

const IVORY = "#fff6e0";
const SMALLEST_SHARE_OF_A_SIZE = 0.6;

export function drawFace(
  pen: Pen,
  image: HTMLImageElement | undefined,
  left: number,
  top: number,
  across: number,
) {
  if (!image) return;
  pen.save();
  pen.beginPath();
  pen.arc(left + across / 2, top + across / 2, across / 2, 0, 2 * Math.PI);
  pen.clip();
  pen.drawImage(image, left, top, across, across);
  pen.restore();
}

/** With round corners. Old browsers lack `roundRect`. */
export function box(pen: Pen, colour: string, left: number, top: number, width: number, height: number) {
  const radius = 16;
  Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineWidth: 2 * radius, lineJoin: "round" });
  const inside = [left + radius, top + radius, width - 2 * radius, height - 2 * radius] as const;
  pen.strokeRect(...inside);
  pen.fillRect(...inside);
}

interface Lettering {
  size: number;
  colour?: string;
  weight?: number;
  align?: CanvasTextAlign;
  room?: number;
  mayWrap?: boolean;
}

/** What is too long for its room shrinks, and then wraps onto a line above, or narrows. */
export function write(pen: Pen, text: string, x: number, y: number, lettering: Lettering) {
  const { size, colour = IVORY, weight = 600, align = "center", room = pen.canvas.width * 0.9 } = lettering;
  const font = (pixels: number) => `${weight} ${pixels}px Fredoka, system-ui, sans-serif`;
  Object.assign(pen, { font: font(size), fillStyle: colour, textAlign: align });
  const share = Math.min(1, room / pen.measureText(text).width);
  const smallest = size * SMALLEST_SHARE_OF_A_SIZE;
  const lines = lettering.mayWrap && size * share < smallest ? inTwo(text) : [text];
  pen.font = font(Math.max(size * share, smallest));
  lines.reverse().forEach((line, above) => {
    pen.fillText(line, x, y + (lines.length - 1) * 0.2 * smallest - above * smallest, room);
  });
}

/** At the space that is nearest the middle, if there is one. */
function inTwo(text: string) {
  const offCentre = (at: number) => Math.abs(at - text.length / 2);
  const [at] = Array.from(text.matchAll(/ /g), (space) => space.index).sort(
    (a, b) => offCentre(a) - offCentre(b),
  );
  return at === undefined ? [text] : [text.slice(0, at), text.slice(at + 1)];
}
