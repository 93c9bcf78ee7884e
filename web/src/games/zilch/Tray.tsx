import { useMemo } from "preact/hooks";
import { lettersOf } from "../../shared/Die";
import { spelled } from "../../shared/format";
import { Hint } from "../../shared/Hint";
import { Icon } from "../../shared/Icon";
import { MomentBanner } from "../../shared/Moment";
import { WaitingDice } from "../../shared/play/Dice";
import { Nameplate, UndoButton } from "../../shared/play/Felt";
import type { ScreenProps } from "../../shared/play/screenProps";
import { play as sound } from "../../shared/sound";
import { toast } from "../../shared/Toasts";
import { useKeys } from "../../shared/useKeys";
import { CoachButton } from "./CoachButton";
import { whoMayAsk } from "./coaching";
import { LyingDice, ThrownDice } from "./Dice";
import { hintFor } from "./hints";
import { latestMoment, newsLine } from "./moments";
import { diceOf, isToldOfRoll, type ZilchView } from "./types";
import type { useKeep } from "./useKeep";
import { usePepTalk } from "./usePepTalk";

type Props = ScreenProps<ZilchView> & { keep: ReturnType<typeof useKeep>; onKeypad?(): void };

/** The felt: whose turn it is, what just happened, the dice, and what is needed. */
export function Tray({ view, incoming, ready, since, play, signal, undo, lesson, keep, onKeypad }: Props) {
  const { places, choice, toggle, isMyTurn } = keep;
  const { talkTo, said } = usePepTalk(view);
  const hint = useMemo(() => hintFor(view, choice, isMyTurn), [view.moves_played]);
  const [setFace] = view.open_set;
  const openSet = setFace && !view.over && `Set to add to: ${spelled(view.open_set.length)} ${setFace}s`;
  const statuses = [openSet, ...view.house.map((rule) => rule.status)].filter(Boolean);
  const winning = isToldOfRoll(view, "instant_win")
    ? view.roll?.dice.flatMap((die, place) => (die.scores ? [place] : []))
    : undefined;
  const asker = view.coach && !incoming && whoMayAsk(view);
  const fresh = view.news.filter((news) => news.move > since);

  // A tap does one thing: it changes the keep where it can, and is otherwise a pep talk.
  function tap(place: number) {
    const die = view.roll?.dice[place];
    if (!die || incoming) return;
    if (toggle && die.scores) {
      if (!ready) return;
      sound("tap");
      toggle(place);
    } else if (talkTo) talkTo(place);
    else if (toggle && (view.rules.exact_finish || view.rules.keep_all))
      toast(`That ${die.face} cannot be kept. ${view.keep_rule}`);
    else if (toggle) toast(`That ${die.face} scores nothing in this roll.`);
  }
  const count = diceOf(view);
  useKeys(Object.fromEntries(Array.from({ length: count }, (_, place) => [place + 1, () => tap(place)])));
  const title = lettersOf(view.title, count);

  return (
    <div class="tray">
      <Nameplate view={view} />
      <div class="news">
        <p role="status">
          {!incoming && newsLine(view, since)} {!incoming && said && <em>{said}</em>}{" "}
          {view.hinted && !incoming && <em>{view.turn} had a hint.</em>}
        </p>
        {asker && <CoachButton view={view} player={asker} play={play} signal={signal} />}
        {onKeypad && !incoming && (
          <button type="button" class="pill" onClick={onKeypad}>
            <Icon name="keypad" />
            Keypad
          </button>
        )}
        {!incoming && <UndoButton view={view} undo={undo} />}
      </div>
      <div class="dice-area">
        {incoming?.roll ? (
          <ThrownDice roll={incoming.roll} />
        ) : view.roll ? (
          <LyingDice
            roll={view.roll}
            picked={winning ?? places}
            isPicking={Boolean(toggle)}
            names={view.dice_names}
            wildsAs={choice?.keep ? choice.wilds_as : view.roll.wilds_as}
            onTap={tap}
            onLongPress={talkTo}
          />
        ) : (
          <WaitingDice letters={title.length === count ? title : lettersOf("Roll", count)} />
        )}
      </div>
      <div class="tray-foot">
        {lesson ? <Hint text={lesson.caption} /> : hint && !statuses.length && <Hint {...hint} />}
        {statuses.length > 0 && <p class="statuses">{statuses.join(" · ")}</p>}
        <p class="need" role="status">
          {choice?.need}
        </p>
      </div>
      <MomentBanner key={view.moves_played} moment={latestMoment(fresh, view)} />
    </div>
  );
}
