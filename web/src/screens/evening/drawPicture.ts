import { h, render } from "preact";
import { confetti } from "../../shared/Confetti";
import { Face } from "../../shared/Face";
import { ordinal } from "../../shared/format";
import type { Portrait } from "../../shared/portraits";
import { CROWN, FLAGS, RAYS, STRING } from "./decorations";
import { dateOf, type Evening, gamesOf, halves, headline, pointsWon, stepsOf } from "./evening";
import { box, drawFace, type Pen, write } from "./pen";

const [WIDTH, MARGIN, GAP] = [1080, 50, 12];
const [FLOOR, AWARDS_TOP, AWARD_HEIGHT] = [920, 1016, 132];
const [AMBER, SOFT, INK] = ["#ffbe3d", "#c6e2d4", "#26190b"];
const STEPS = [
  { metal: AMBER, shine: "#ffe08f", height: 240, face: 210 },
  { metal: "#c3ced4", shine: "#f1f5f7", height: 180, face: 165 },
  { metal: "#dd9a62", shine: "#f3c59d", height: 135, face: 165 },
] as const;

type Faces = Map<string, HTMLImageElement>;
type Step = ReturnType<typeof stepsOf>[number];

/** The podium and the awards as a PNG. Names are painted as text, and never enter any markup. */
export async function drawPicture(evening: Evening, portrait: (name: string) => Portrait) {
  const names = evening.awards.map((award) => award.name);
  const faces: Faces = new Map(
    await Promise.all(names.map(async (name) => [name, await imageOf(portrait(name))] as const)),
  );
  // Without the font, the picture is still worth having.
  await document.fonts.load("600 20px Fredoka", names.join("")).catch(() => {});
  const height = AWARDS_TOP + Math.ceil(names.length / 2) * (AWARD_HEIGHT + GAP) + 70;
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
  const pen = canvas.getContext("2d") as Pen;

  drawBackdrop(pen, height);
  drawBunting(pen);
  drawPodium(pen, stepsOf(evening), faces);
  write(pen, dateOf(evening), WIDTH / 2, 156, { size: 32, colour: SOFT, weight: 500 });
  write(pen, headline(evening), WIDTH / 2, 258, { size: 88, colour: AMBER, mayWrap: true });
  box(pen, "#5a3519", MARGIN, FLOOR, WIDTH - 2 * MARGIN, 66);
  write(pen, gamesOf(evening), WIDTH / 2, FLOOR + 44, { size: 32, weight: 500, room: WIDTH - 3 * MARGIN });
  drawAwards(pen, evening, faces);
  write(pen, "Game night with Zilch", WIDTH / 2, height - 28, { size: 26, colour: SOFT, weight: 500 });

  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error("This browser could not make the picture.");
  return { address: canvas.toDataURL(), file: new File([blob], "game-night.png", { type: blob.type }) };
}

async function imageOf(portrait: Portrait) {
  const holder = document.createElement("div");
  render(h(Face, { portrait }), holder);
  const drawing = holder.firstElementChild as Element;
  // Firefox draws no SVG that lacks a size.
  for (const side of ["width", "height"]) drawing.setAttribute(side, "256");
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(drawing))}`;
  await image.decode();
  return image;
}

function drawBackdrop(pen: Pen, height: number) {
  const light = pen.createRadialGradient(WIDTH / 2, 540, 40, WIDTH / 2, 540, 760);
  light.addColorStop(0, "#226646");
  light.addColorStop(0.45, "#11513d");
  light.addColorStop(1, "#08241c");
  pen.fillStyle = light;
  pen.fillRect(0, 0, WIDTH, height);
  confetti.forEach(({ across, background }, piece) => {
    pen.save();
    pen.translate(across * WIDTH, 300 + ((piece * piece * 29) % 190));
    pen.rotate(piece);
    pen.globalAlpha = 0.75;
    pen.fillStyle = background;
    pen.fillRect(0, 0, 11, 20);
    pen.restore();
  });
}

function drawBunting(pen: Pen) {
  pen.save();
  pen.scale(WIDTH / 340, WIDTH / 340);
  Object.assign(pen, { strokeStyle: SOFT, lineWidth: 0.7 });
  pen.stroke(new Path2D(STRING));
  for (const { colour, path } of FLAGS) {
    pen.fillStyle = colour;
    pen.fill(new Path2D(path));
  }
  pen.restore();
}

function drawRays(pen: Pen, x: number, y: number, radius: number) {
  pen.save();
  pen.translate(x, y);
  pen.scale(radius, radius);
  const light = pen.createRadialGradient(0, 0, 0, 0, 0, 1);
  light.addColorStop(0, `${AMBER}80`);
  light.addColorStop(1, `${AMBER}00`);
  pen.fillStyle = light;
  pen.fill(new Path2D(RAYS));
  pen.restore();
}

function drawPodium(pen: Pen, steps: Step[], faces: Faces) {
  const widthOf = (some: Step[]) => some.reduce((sum, step) => sum + step.width, 0);
  const unit = (WIDTH - 3 * MARGIN) / widthOf(steps);
  const leftOf = (index: number) => 1.5 * MARGIN + unit * widthOf(steps.slice(0, index));
  const top = steps.findIndex((step) => step.place === 1);
  drawRays(pen, (leftOf(top) + leftOf(top + 1)) / 2, FLOOR - 410, 520);
  steps.forEach((step, index) => {
    drawStep(pen, step, leftOf(index) + GAP / 2, unit * step.width - GAP, faces);
  });
}

function drawStep(
  pen: Pen,
  { place, players, rows, perRow }: Step,
  left: number,
  width: number,
  faces: Faces,
) {
  const { metal, shine, height, face } = STEPS[place - 1] ?? STEPS[2];
  const [top, middle] = [FLOOR - height, left + width / 2];
  box(pen, shine, left, top, width, height + 30);
  pen.fillStyle = metal;
  pen.fillRect(left, top + 16, width, height);
  const size = place === 1 ? 104 : 60;
  write(pen, ordinal(place), middle, top + 14 + size, { size, colour: INK, room: width - GAP });
  const points = pointsWon(players[0]?.points ?? 0);
  write(pen, points, middle, top + size + 56, { size: 32, colour: INK, weight: 500, room: width - GAP });

  const room = width / perRow;
  const across = Math.min(face / rows, room - 2 * GAP);
  const nameSize = Math.max(24, across / 4);
  players.forEach(({ name }, index) => {
    const row = Math.floor(index / perRow);
    const inRow = Math.min(perRow, players.length - row * perRow);
    const x = middle + room * ((index % perRow) - (inRow - 1) / 2);
    const base = top - 18 - row * (across * (place === 1 ? 1.5 : 1.3) + nameSize);
    const faceTop = base - nameSize - 14 - across;
    write(pen, name, x, base, { size: nameSize, room: room - GAP, mayWrap: true });
    pen.beginPath();
    pen.arc(x, faceTop + across / 2, across * 0.54, 0, 2 * Math.PI);
    pen.fillStyle = metal;
    pen.fill();
    drawFace(pen, faces.get(name), x - across / 2, faceTop, across);
    if (place === 1) drawCrown(pen, x, faceTop + across * 0.06, across * 0.62);
  });
}

function drawCrown(pen: Pen, middle: number, bottom: number, width: number) {
  pen.save();
  pen.translate(middle, bottom);
  pen.scale(width / 40, width / 40);
  pen.translate(-20, -26);
  Object.assign(pen, { fillStyle: AMBER, strokeStyle: "#b8760a", lineWidth: 1.5, lineJoin: "round" });
  pen.fill(new Path2D(CROWN));
  pen.stroke(new Path2D(CROWN));
  pen.restore();
}

function drawAwards(pen: Pen, { awards, standings }: Evening, faces: Faces) {
  const width = (WIDTH - 2 * MARGIN - GAP) / 2;
  awards.forEach(({ name, title, text }, index) => {
    const isAlone = index === awards.length - 1 && index % 2 === 0;
    const left = isAlone ? (WIDTH - width) / 2 : MARGIN + (index % 2) * (width + GAP);
    const top = AWARDS_TOP + Math.floor(index / 2) * (AWARD_HEIGHT + GAP);
    const standing = standings.find((one) => one.name === name);
    const [x, line] = [left + 112, { align: "left", room: width - 124 } as const];
    box(pen, "#0f4534", left, top, width, AWARD_HEIGHT);
    drawFace(pen, faces.get(name), left + 14, top + 24, 84);
    const who = standing ? `${standing.place}. ${name}` : name;
    write(pen, who, x, top + 40, { ...line, size: 30, room: line.room - 80 });
    if (standing)
      write(pen, halves(standing.points), left + width - 16, top + 40, { size: 30, align: "right" });
    write(pen, title, x, top + 79, { ...line, size: 30, colour: AMBER });
    write(pen, text, x, top + 113, { ...line, size: 26, colour: SOFT, weight: 450 });
  });
}
