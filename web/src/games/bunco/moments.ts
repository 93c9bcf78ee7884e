import type { Moment } from "../../shared/Moment";

export const MOMENTS: Record<string, Moment> = {
  bunco: { text: "Bunco!", sound: "cheer", tone: "good" },
  wipeout: { text: "Wipeout!", sound: "zilch", tone: "bad" },
  bell: { text: "The bell!", sound: "bell" },
  round: { sound: "turn" },
};
