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
import { toast } from "../../shared/Toasts";
import { useKeys } from "../../shared/useKeys";
import type { OwnScreen, ScreenProps } from "..";
import "./chicago.css";

type View = Schemas["ChicagoTableView"];

const ALL_TARGETS_HIT = 77;
const NO_SIXES = "It takes two 6s in one roll, and a roll still to come.";
const MOMENTS: Record<string, Moment> = {
  chicago: { text: "Chicago!", sound: "cheer", tone: "good" },
  life: { text: "A life lost!", sound: "zilch", tone: "bad" },
  hit: { text: "Hit!", sound: "cheer", tone: "good" },
  flip: { sound: "sneak" },
};

export const chicago: OwnScreen<View> = {
  Screen,
  subtitle: ({ round, target }) => `Round ${round}${target ? " of 11" : ""}`,
  thrownAt: (view) => view.thrown_at,
  keys: "R rolls, S stands, 1 to 3 hold a die by its place, F flips 6s, U undoes.",
};

function Screen(screen: ScreenProps<View>) {
  const { view, incoming, play } = screen;
  const { me, ready } = usePlayer(screen);
  const may = (what: string) => view.legal.some((move) => move.do === what);
  const [own, setOwn] = useState<{ at: number; places: number[] }>();
  const ones = placesOf(view.dice, (face) => face === 1);
  const held = !may("hold") ? view.held : own?.at === view.moves_played ? own.places : ones;
  const toggle = (place: number) =>
    may("hold") && ready && view.dice[place] && !view.held.includes(place)
      ? setOwn({ at: view.moves_played, places: toggled(held, place) })
      : undefined;

  const by = me ?? "";
  const flip = () => (may("flip") ? ready && play([{ by, do: "flip" }]) : toast(NO_SIXES));
  useKeys({ 1: () => toggle(0), 2: () => toggle(1), 3: () => toggle(2), f: flip });
  const hold: Move[] =
    held.length > view.held.length
      ? [{ by, do: "hold", at: held, dice: held.map((at) => view.dice[at] ?? 0) }]
      : [];
  const shown = incoming ?? view;
  const tally = view.target
    ? { full: ALL_TARGETS_HIT, unit: () => "" }
    : { full: view.rules.lives ?? 1, unit: () => <Lives />, isOut: (_: string, lives: number) => !lives };

  const actions = me && (
    <>
      <ActionButton
        primary
        shortcut="r"
        label={`Roll ${countDice(view.target ? 2 : 3 - held.length)}`}
        detail={view.target ? `for ${view.target}` : `roll ${view.rolls + 1} of ${view.rolls_allowed}`}
        refusal={held.length === 3 ? "To keep all three, stand." : undefined}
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
      <Control icon="star" label="Flip two 6s into a 1" offered={may("flip")} urged ready onPress={flip} />
    </div>
  );
  return (
    <>
      <Scores view={view} standings={tallies(view, tally)} />
      <Board
        screen={screen}
        momentOf={(news) => MOMENTS[news.kind]}
        need={may("hold") && "Tap the dice that you want to hold."}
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

function afterStanding({ to_beat, total, rolls }: View) {
  if (!to_beat) return `and allow ${rolls} roll${rolls === 1 ? "" : "s"}`;
  return total > to_beat.total ? "and be safe" : "and be lowest";
}

function Lives() {
  return (
    <span class="lives" role="img" aria-label="lives">
      <Icon name="heart" />
    </span>
  );
}

function Terms({ view }: { view: View }) {
  const { target, to_beat, rolls, rolls_allowed } = view;
  const terms = target
    ? { Target: target }
    : {
        "To beat": to_beat?.total ?? "—",
        Now: rolls ? view.total : "—",
        Rolls: `${rolls} of ${rolls_allowed}`,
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
        <li key={by} data-lowest={by === view.to_beat?.by}>
          <Face portrait={portraitOf(by, view.seats)} />
          <span class="for-readers">{by}</span>
          <SmallDice dice={dice} />
          <strong>{view.target && total ? `+${total}` : total}</strong>
        </li>
      ))}
    </ul>
  );
}
