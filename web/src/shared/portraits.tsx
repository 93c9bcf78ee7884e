import type { JSX } from "preact";

export interface Portrait {
  colour: string;
  drawing: JSX.Element;
}

const INK = "#2b1d10";
const CREAM = "#fff8ea";
const PINK = "#f78fa7";

/** Draws its shape on the left of the face, and mirrored on the right. */
const both = (shape: JSX.Element) => (
  <>
    {shape}
    <g transform="matrix(-1 0 0 1 64 0)">{shape}</g>
  </>
);
const blob = (fill: string, x: number, y: number, rx: number, ry = rx) => (
  <ellipse cx={x} cy={y} rx={rx} ry={ry} fill={fill} />
);
const shape = (fill: string, d: string) => (
  <path d={d} fill={fill} stroke={fill} stroke-width="2" stroke-linejoin="round" />
);
const line = (d: string, stroke = INK) => (
  <path d={d} fill="none" stroke={stroke} stroke-width="2" stroke-linecap="round" />
);
const head = (fur: string) => blob(fur, 32, 37, 21, 18);
const eyes = (y = 34) => both(blob(INK, 24, y, 2.6, 3));
const snout = [blob(INK, 32, 41, 3, 2.2), line("M27 46q2.5 2.5 5-1q2.5 3.5 5 1")];
const whiskers = both(line("M9 40l8 1M10 46l7-1"));
const beak = shape("#ef7d14", "M28 40h8l-4 6z");
const casing = (metal: string) => [
  both(blob(INK, 12, 37, 3.5, 6)),
  <rect key="casing" x="12" y="20" width="40" height="33" rx="10" fill={metal} />,
];

function portrait(colour: string, ...parts: (JSX.Element | JSX.Element[])[]): Portrait {
  return { colour, drawing: <g>{parts}</g> };
}

// biome-ignore format: one line a face reads better
export const ANIMALS: Record<string, Portrait> = {
  fox: portrait("#ffc98a", both(shape("#b8430f", "M13 30l1-19 15 10z")), head("#e8641f"), both(shape(CREAM, "M13 40q14-3 19 7v7q-15 0-19-14z")), eyes(), blob(INK, 32, 46, 3.4, 2.6)),
  frog: portrait("#c4f09b", both(blob("#3f9e46", 21, 22, 9)), blob("#3f9e46", 32, 39, 23, 16), both(blob(CREAM, 21, 22, 5.5)), both(blob(INK, 22, 22, 2.8)), line("M19 40q13 13 26 0")),
  cat: portrait("#d3c2ff", both(shape("#77708c", "M12 31l2-19 15 9z")), both(shape(PINK, "M17 22v-5l5 3z")), head("#8d86a3"), eyes(), snout, whiskers),
  bear: portrait("#ffe27a", both(blob("#84502a", 16, 21, 8)), head("#a3683a"), blob("#f2d5ac", 32, 44, 10, 8), eyes(33), snout),
  pig: portrait("#9fe3f5", both(shape("#e86f92", "M12 28l1-14 14 7z")), head("#ffa9c0"), blob("#e86f92", 32, 43, 8.5, 6), both(blob(INK, 29, 43, 1.4, 2)), eyes(33)),
  owl: portrait("#ffbcd2", both(shape("#6d4c8f", "M12 32V13l16 8z")), head("#6d4c8f"), both(blob(CREAM, 23, 34, 8.5)), both(blob(INK, 24, 34, 4)), beak),
  panda: portrait("#86e8cf", both(blob(INK, 16, 21, 7.5)), head(CREAM), both(blob(INK, 23, 35, 5, 6)), both(blob(CREAM, 24, 34, 1.7)), snout),
  rabbit: portrait("#ffa59c", both(blob(CREAM, 23, 17, 6, 14)), both(blob(PINK, 23, 16, 2.6, 9)), blob(CREAM, 32, 40, 19, 16), eyes(36), snout),
  mouse: portrait("#e4ee7c", both(blob("#8e99a6", 15, 22, 11)), both(blob(PINK, 15, 22, 6.5)), blob("#aab4bf", 32, 39, 18, 16), eyes(36), snout, whiskers),
  chick: portrait("#aebcff", line("M32 20v-8M30 20l-4-6M34 20l4-6", "#ffd93b"), head("#ffd93b"), both(blob("#ffab5e", 18, 42, 3.5)), eyes(), beak),
  dog: portrait("#b5e6b8", head("#e3b071"), both(blob("#74451f", 12, 34, 6.5, 14)), blob(PINK, 32, 50, 3, 4), eyes(), snout),
  koala: portrait("#f3b5f7", both(blob("#78848f", 13, 25, 10)), both(blob(CREAM, 13, 25, 5)), head("#97a3ad"), both(blob(INK, 22, 35, 2.5)), blob(INK, 32, 41, 4.5, 6.5)),
};

// biome-ignore format: one line a face reads better
export const ROBOTS: Record<string, Portrait> = {
  rookie: portrait("#c5d3ff", line("M32 20v-7"), shape("#e2483a", "M21 9l11 3 11-3v5l-11-2-11 2z"), casing("#e0a14e"), blob(CREAM, 24, 34, 6.5), blob(CREAM, 41, 34, 4.8), blob(INK, 25, 35, 3), blob(INK, 40, 33, 2.2), shape(CREAM, "M30 47h4v3h-4z"), line("M25 45q7 3 14 0")),
  cautious: portrait("#bfe6f2", blob("#f6f2ff", 32, 14, 7), casing("#7fa3d1"), both(shape("#f6f2ff", "M13 28q2-11 19-10-5 9-19 10z")), both(blob(INK, 23, 36, 7.5)), both(blob(CREAM, 23, 36, 5.7)), both(blob(INK, 24, 37, 2.2)), line("M30 35h4M28 47q4 2.5 8 0")),
  reckless: portrait("#ffb08a", shape("#ffe14d", "M20 22q-3-8 3-12 1 5 4 5 0-8 7-11-1 8 3 10 3-1 4-5 6 7 3 13z"), casing("#d9382b"), both(shape(INK, "M15 30h17v3h-2q-1 7-7 7t-8-10z")), shape(CREAM, "M24 45h17q-2 5-8 5t-9-5z")),
  points: portrait("#f5e6a3", casing("#63b58a"), shape("#17694a", "M10 27q22-14 44 0v2H10z"), both(blob(CREAM, 23, 36, 5)), both(blob(INK, 23, 37, 2.3)), line("M26 44v6M30 44v6M34 44v6M38 44v6M23 49l18-4")),
  perfect: portrait("#e2c8ff", shape("#ffc933", "M21 21l-2-12 7 5 6-8 6 8 7-5-2 12z"), casing("#4a4f6b"), shape("#86e8cf", "M18 32h28v5H18z"), both(blob(INK, 25, 34.5, 2.2)), line("M26 45q7 4 13-2", CREAM)),
};
