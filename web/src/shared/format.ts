export const points = (value: number) => value.toLocaleString("en-US").replace("-", "−");

export const countDice = (count: number) => (count === 1 ? "1 die" : `${count} dice`);

export const spelled = (count: number) =>
  ["no", "one", "two", "three", "four", "five", "six"][count] ?? String(count);

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const listed = (names: readonly string[]) => new Intl.ListFormat("en-GB").format(names);

export const percent = (chance: number) => `${(100 * chance).toFixed(chance > 0 && chance < 0.1 ? 1 : 0)}%`;

/** With spaces that do not break, so that a narrow line keeps it in one piece. */
export const when = (seconds: number) =>
  new Date(seconds * 1000)
    .toLocaleString([], { dateStyle: "medium", timeStyle: "short" })
    .replace(/\s/g, "\u00a0");

export const counted = (count: number, thing: string) => `${points(count)} ${thing}${count === 1 ? "" : "s"}`;

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
const ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd" };

export const ordinal = (place: number) => `${place}${ENDINGS[ORDINALS.select(place)] ?? "th"}`;

/** The name of a seat in which nobody has typed one. */
export const isPlaceholder = (name: string) => /^player \d+$/i.test(name.trim());
