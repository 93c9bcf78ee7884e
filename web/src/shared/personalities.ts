export interface Personality {
  trait: string;
  names: string[];
  answers: string[];
}

/** One for each of the six dice. They talk; they do not roll any differently. */
export const PERSONALITIES: Personality[] = [
  {
    trait: "the eager one",
    names: ["Pip", "Zippy", "Scout"],
    answers: ["Pick me! Pick me!", "I was born ready.", "Again! Again!"],
  },
  {
    trait: "the grump",
    names: ["Boris", "Grit", "Maud"],
    answers: ["I’ll think about it.", "Don’t push me.", "Fine. Once."],
  },
  {
    trait: "the diva",
    names: ["Dotty", "Gigi", "Lola"],
    answers: ["Darling, I know.", "Get my good side.", "Applause first."],
  },
  {
    trait: "the sleepy one",
    names: ["Moss", "Dozer", "Yawn"],
    answers: ["Five more minutes…", "Is it my go?", "I roll in my sleep."],
  },
  {
    trait: "the daredevil",
    names: ["Rocket", "Dash", "Evie"],
    answers: ["Throw me harder!", "Banking is for banks.", "Watch this."],
  },
  {
    trait: "the worrier",
    names: ["Wobble", "Fret", "Nelly"],
    answers: ["No pressure, then.", "What if I’m a two?", "I’ll try. Sorry."],
  },
];

export const suggestedNames = (round: number) =>
  PERSONALITIES.map(({ names }) => names[round % names.length] ?? "");
