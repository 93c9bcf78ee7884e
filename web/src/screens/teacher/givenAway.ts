/** A chance that was given away. It is rounded down, so that it never shows as the next band's. */
export const givenAway = (chance: number, exact = true) =>
  `${exact ? "" : "≈"}${(Math.floor(10_000 * chance + 1e-9) / 100).toFixed(2)}%`;
