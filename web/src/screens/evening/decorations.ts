/** The shapes that the podium and its picture share, as SVG paths. */
import { confetti } from "../../shared/Confetti";

/** In a box of 40 by 26. */
export const CROWN = "M5 24L2 6l10 8 8-12 8 12 10-8-3 18z";

/** The bunting is in a box of 340 by 36. */
export const STRING = "M0 2Q170 26 340 2";

const onString = (x: number, below = 0) => `${x} ${2 + 48 * (x / 340) * (1 - x / 340) + below}`;

export const FLAGS = confetti.slice(0, 17).map(({ background }, flag) => ({
  colour: background,
  path: `M${onString(20 * flag + 2)}L${onString(20 * flag + 18)}L${onString(20 * flag + 10, 17)}z`,
}));

const RAY_COUNT = 18;
const onRim = (rays: number) => {
  const angle = (2 * Math.PI * rays) / RAY_COUNT;
  return `${Math.sin(angle)} ${-Math.cos(angle)}`;
};

/** They fill a circle of radius 1 about the origin. */
export const RAYS = Array.from(
  { length: RAY_COUNT },
  (_, ray) => `M0 0L${onRim(ray - 0.25)}L${onRim(ray + 0.25)}z`,
).join("");
