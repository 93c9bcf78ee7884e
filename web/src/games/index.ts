import type { TableView } from "../api/types";
import { bunco } from "./bunco";
import { chicago } from "./chicago";
import { type GameScreen, withDefaults } from "./gameScreen";
import { liarsDice } from "./liars-dice";
import { martinetti } from "./martinetti";
import { zilch } from "./zilch";

export const GAMES: Record<TableView["game"], GameScreen> = {
  zilch: withDefaults(zilch),
  bunco: withDefaults(bunco),
  "liars-dice": withDefaults(liarsDice),
  martinetti: withDefaults(martinetti),
  chicago: withDefaults(chicago),
};
