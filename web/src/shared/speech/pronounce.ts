const PLURALS = ["", "ones", "twos", "threes", "fours", "fives", "sixes"];

/** A screen's sentence as a voice should read it. Left alone, "three 4s" may come out as three four seconds. */
export const pronounce = (text: string) =>
  text
    // Some voices obey SSML tags and [[commands]], and a name could hold either.
    .replace(/[<>[\]{}\\\p{Cc}]/gu, " ")
    .replace(/&/g, " and ")
    .replace(/\b([1-6])s\b/g, (_, face) => PLURALS[face] ?? "")
    .replace(/\b[1-6](-[1-6])+\b/g, (dice) => dice.replace(/-/g, ", "))
    .replace(/(\d)–(?=\d)/g, "$1 to ")
    .replace(/−(?=\d)/g, "minus ")
    .replace(/\s+/g, " ")
    .trim();
