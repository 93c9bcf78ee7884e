import { useLayoutEffect, useState } from "preact/hooks";
import type { Move, Signal } from "../../../api/types";
import { ClockButton } from "../../../shared/ClockButton";
import { points } from "../../../shared/format";
import { Control } from "../../../shared/play/Control";
import { toast } from "../../../shared/Toasts";
import type { Choice, HouseRule, ZilchView } from "../types";
import { HOUSE } from ".";
import "./house.css";
import { OfferList } from "./OfferList";

interface Props {
  view: ZilchView;
  /** The newest view, whose clock runs on while dice tumble. */
  live: ZilchView;
  choice?: Choice;
  ready: boolean;
  play(moves: Move[]): void;
  signal(signal: Signal): void;
}

/** A button for each house rule in force. They keep their places, and say why when they are unavailable. */
export function HouseControls({ view, live, choice, ready, play, signal }: Props) {
  const [picking, setPicking] = useState<{ key: string; turn: string }>();
  const turn = `${view.round} ${view.turn}`;
  const rules = view.house.filter((rule) => HOUSE[rule.key]?.button);

  const isLegal = (move: Move) => view.legal.some((legal) => legal.by === move.by && legal.do === move.do);
  const followsKeep = (rule: HouseRule) => Boolean(choice?.keep && rule.offers[0]?.hand);
  function offersOf(rule: HouseRule) {
    if (view.pause && HOUSE[rule.key]?.rollsAtOnce) return [];
    return rule.offers.filter((offer) =>
      followsKeep(rule) ? offer.hand === choice?.dice_left : isLegal(offer.move),
    );
  }
  const choose =
    (rule: HouseRule) =>
    (...moves: Move[]) => {
      setPicking(undefined);
      play(followsKeep(rule) && choice?.keep ? [choice.keep, ...moves] : moves);
    };

  function press(rule: HouseRule) {
    const [only, ...others] = offersOf(rule);
    if (!only)
      return toast(`${rule.title}: ${rule.unavailable || (view.pause ? "wait a moment." : rule.note)}`);
    if (!HOUSE[rule.key]?.Picker && !others.length) return choose(rule)(only.move);
    if (HOUSE[rule.key]?.holdsTable) signal("hold");
    setPicking({ key: rule.key, turn });
  }

  function close() {
    setPicking(undefined);
    if (view.pause?.do === picked?.do) signal("pass");
  }

  const picked = rules.find(
    (rule) => rule.key === picking?.key && picking.turn === turn && offersOf(rule).length,
  );
  // A picker whose chance has passed must not come back with the next one.
  useLayoutEffect(() => {
    if (!picked) setPicking(undefined);
  }, [picked]);
  if (!rules.length && !live.clock) return null;

  const Picker = picked && (HOUSE[picked.key]?.Picker ?? OfferList);
  return (
    <div class="controls" data-crowded={rules.length + Number(Boolean(live.clock)) > 4}>
      {rules.map((rule) => {
        const button = HOUSE[rule.key]?.button;
        const amount = HOUSE[rule.key]?.amount?.(view);
        const isOffered = offersOf(rule).length > 0;
        return (
          button && (
            <Control
              key={rule.key}
              icon={button.icon}
              label={amount ? `${button.label} ${points(amount)}` : button.label}
              description={isOffered ? rule.note : rule.unavailable}
              offered={isOffered}
              urged={view.pause?.do === rule.do}
              ready={ready}
              onPress={() => press(rule)}
            />
          )
        );
      })}
      <ClockButton view={live} signal={signal} />
      {picked && Picker && (
        <Picker view={view} rule={picked} offers={offersOf(picked)} choose={choose(picked)} onClose={close} />
      )}
    </div>
  );
}
