import { useState } from "preact/hooks";
import type { Move, Schemas } from "../../api/types";
import { SmallDice } from "../../shared/Die";
import { Face, portraitOf } from "../../shared/Face";
import { countDice } from "../../shared/format";
import { Icon } from "../../shared/Icon";
import type { Moment } from "../../shared/Moment";
import { ActionButton } from "../../shared/play/ActionButton";
import { Board, usePlayer } from "../../shared/play/Board";
import { Control } from "../../shared/play/Control";
import { DiceRow, placesOf, toggled } from "../../shared/play/Dice";
import { Scores, tallies } from "../../shared/play/Scores";
import type { ScreenProps } from "../../shared/play/screenProps";
import { toast } from "../../shared/Toasts";
import { useKeys } from "../../shared/useKeys";
import type { OwnScreen } from "../gameScreen";
import "./chicago.css";

type View = Schemas["ChicagoTableView"];

const NO_SIXES = "It takes two 6s in one roll, and a roll still to come.";
const MOMENTS: Record<string, Moment> = {
  chicago: { text: "Chicago!", sound: "cheer", tone: "good" },
  life: { text: "A life lost!", sound: "zilch", tone: "bad" },
  hit: { text: "Hit!", sound: "cheer", tone: "good" },
  coaster: { text: "A coaster!", sound: "zilch", tone: "bad" },
  back: { text: "One back!", sound: "bank", tone: "good" },
  safe: { text: "Safely out!", sound: "cheer", tone: "good" },
  flip: { sound: "sneak" },
};

export const chicago: OwnScreen<View> = {
  Screen,
  subtitle: ({ round, rounds }) => `Round ${round}${rounds ? ` of ${rounds}` : ""}`,
  thrownAt: (view) => view.thrown_at,
  loser: (view) => view.loser,
  lanes: ({ rules }) => {
    if (rules.coasters) return "A dot is a coaster taken, a ring one put back.";
    return rules.rotation ? undefined : "A ring is a life lost.";
  },
  countsAgainst: (view) => view.pile !== null,
  keys: "R rolls. With three dice, S stands, 1 to 3 hold a die by its place, F flips 6s, U undoes.",
};

function Screen(screen: ScreenProps<View>) {
  const { view, incoming, play } = screen;
  const { me, ready } = usePlayer(screen);
  const may = (what: string) => view.legal.some((move) => move.do === what);
  const [own, setOwn] = useState<{ at: number; places: number[] }>();
  const wanted = own?.at === view.thrown_at ? own.places : view.usual_hold;
  const held = placesOf(view.dice).filter(
    (at) => view.held.includes(at) || (may("hold") && view.dice[at] && wanted.includes(at)),
  );
  const toThrow = view.dice_count - held.length;
  const toggle = (place: number) =>
    may("hold") && ready && view.dice[place] && !view.held.includes(place)
      ? setOwn({ at: view.thrown_at, places: toggled(held, place) })
      : undefined;

  const by = me ?? "";
  const flip = () => (may("flip") ? play([{ by, do: "flip" }]) : toast(NO_SIXES));
  useKeys({ 1: () => toggle(0), 2: () => toggle(1), 3: () => toggle(2) });
  const hold: Move[] =
    held.length > view.held.length
      ? [{ by, do: "hold", at: held, dice: held.map((at) => view.dice[at] ?? 0) }]
      : [];
  const shown = incoming ?? view;

  const actions = me && (
    <>
      <ActionButton
        primary
        shortcut="r"
        label={toThrow ? `Roll ${countDice(toThrow)}` : "Roll"}
        detail={view.target ? `for ${view.target}` : `roll ${view.rolls + 1} of ${view.rolls_allowed}`}
        refusal={toThrow ? undefined : "To keep all three, stand."}
        ready={ready}
        onPress={() => play([...hold, { by, do: "roll" }])}
      />
      {!view.target && (
        <ActionButton
          shortcut="s"
          label={may("stand") ? `Stand on ${view.total}` : "Stand"}
          detail={afterStanding(view)}
          refusal={may("stand") ? undefined : "Roll first."}
          ready={ready}
          onPress={() => play([{ by, do: "stand" }])}
        />
      )}
    </>
  );
  const controls = !view.target && (
    <div class="controls">
      <Control
        icon="star"
        label="Flip two 6s into a 1"
        offered={may("flip")}
        urged
        shortcut="f"
        ready={ready}
        onPress={flip}
      />
    </div>
  );
  return (
    <>
      <Scores view={view} standings={standingsOf(view)} />
      <Board
        screen={screen}
        momentOf={(news) => MOMENTS[news.kind]}
        need={may("hold") ? "Tap the dice that you want to hold." : atStake(view)}
        controls={controls}
        actions={actions}
      >
        <Terms view={view} />
        <div class="dice-area">
          <DiceRow
            dice={shown.dice}
            move={shown.thrown_at}
            flying={incoming?.fresh}
            marked={incoming ? placesOf(shown.dice).filter((at) => !shown.fresh.includes(at)) : held}
            past={!view.rolls}
            onTap={may("hold") ? toggle : undefined}
          />
        </div>
        <Hands view={view} />
      </Board>
    </>
  );
}

function standingsOf(view: View) {
  const full = view.best_score;
  if (view.target) return tallies(view, { full, unit: () => "" });
  if (view.pile === null) return tallies(view, { full, unit: () => <Lives />, isOut: (_, lives) => !lives });
  return tallies(view, { full, unit: () => <Coasters /> }).map((one) =>
    view.safe.includes(one.name) ? { ...one, gone: "safe" } : one,
  );
}

function atStake({ pile, putting_back, over }: View) {
  if (pile === null || over) return false;
  return putting_back ? "The highest puts a coaster back." : "The lowest takes a coaster.";
}

function afterStanding({ leads, putting_back, is_lowest, is_highest, still_to_play, rolls }: View) {
  if (leads) return `and allow ${rolls} roll${rolls === 1 ? "" : "s"}`;
  if (putting_back)
    return is_highest ? `and be highest${still_to_play ? " so far" : ""}` : "and not be highest";
  return is_lowest ? "and be lowest" : "and not be lowest";
}

function Coasters() {
  return <span class="coaster" role="img" aria-label="coasters" />;
}

function Lives() {
  return (
    <span class="lives" role="img" aria-label="lives">
      <Icon name="heart" />
    </span>
  );
}

function Terms({ view }: { view: View }) {
  const { target, to_beat, rolls, rolls_allowed, pile } = view;
  const terms = target
    ? { Target: target }
    : {
        "To beat": to_beat?.total ?? "—",
        Now: rolls ? view.total : "—",
        Rolls: `${rolls} of ${rolls_allowed}`,
        ...(pile !== null && { Pile: pile }),
      };
  return (
    <dl class="terms">
      {Object.entries(terms).map(([title, value]) => (
        <div key={title}>
          <dt class="label">{title}</dt>
          <dd key={value}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Hands({ view }: { view: View }) {
  return (
    <ul class="hands" aria-label="Finished turns" data-many={view.hands.length > 3}>
      {view.hands.map(({ by, dice, total }) => (
        <li key={by} data-to-beat={by === view.to_beat?.by && (view.putting_back ? "highest" : "lowest")}>
          <Face portrait={portraitOf(by, view.seats)} />
          <span class="for-readers">{by}</span>
          <SmallDice dice={dice} />
          <strong>{view.target && total ? `+${total}` : total}</strong>
        </li>
      ))}
    </ul>
  );
}
