import { Confirm } from "./Confirm";
import type { HouseControl } from "./control";
import { SabotagePicker } from "./SabotagePicker";
import { SniperPicker } from "./SniperPicker";

/** By the rule's key. */
export const HOUSE: Record<string, HouseControl> = {
  steal: { moments: { steal: { text: "Stolen!", sound: "sneak", tone: "sly", outranks: true } } },
  double_down: {
    button: { icon: "double", label: "Double" },
    Picker: Confirm,
    moments: { double_down: { text: "Double down!", sound: "bell", tone: "good" } },
  },
  piggyback: {
    button: { icon: "piggyback", label: "Piggy" },
    Picker: Confirm,
    moments: { piggyback: { text: "Piggyback!", sound: "cheer" } },
  },
  sniper: {
    button: { icon: "target", label: "Sniper" },
    Picker: SniperPicker,
    rollsAtOnce: true,
    moments: {
      call: { sound: "tap" },
      bullseye: { text: "Bullseye!", sound: "cheer", tone: "good", outranks: true },
      miss: { text: "Missed!", sound: "zilch", tone: "bad", outranks: true },
    },
  },
  sabotage: {
    button: { icon: "bolt", label: "Sabotage" },
    Picker: SabotagePicker,
    holdsTable: true,
    moments: { sabotage: { text: "Sabotage!", sound: "sneak", tone: "sly", outranks: true } },
  },
  bet: {
    button: { icon: "coins", label: "Bet" },
    amount: (view) => view.rules.bet,
    holdsTable: true,
    moments: {
      bet: { text: "Bet’s on!", sound: "bank" },
      bet_won: { text: "Bet won!", sound: "cheer", tone: "good" },
    },
  },
  catch_seconds: {
    button: { icon: "moon", label: "Catch" },
    moments: { catch: { text: "Caught napping!", sound: "sneak", tone: "sly" } },
  },
  turn_seconds: { moments: { timeout: { text: "Time’s up!", sound: "zilch", tone: "bad", outranks: true } } },
};
