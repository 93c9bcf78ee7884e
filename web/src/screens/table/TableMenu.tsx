import { useRef, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { TableView } from "../../api/types";
import type { Act } from "../../api/useTable";
import { GAMES } from "../../games";
import { Dialog } from "../../shared/Dialog";
import { DiceNames } from "../../shared/DiceNames";
import { IS_POCKET } from "../../shared/edition";
import { Face, portraitOf } from "../../shared/Face";
import { forgetHints } from "../../shared/Hint";
import { Icon } from "../../shared/Icon";
import { go } from "../../shared/navigation";
import { Question } from "../../shared/Question";
import { Row } from "../../shared/Row";
import { Switch } from "../../shared/Switch";
import { toast } from "../../shared/Toasts";
import { useAwakeSwitch } from "../../shared/useAwake";
import { LargePrintSwitch } from "../large-print/LargePrint";
import { printPage } from "../print/printPage";
import { HandOver } from "../room/HandOver";
import { RoomSeats } from "../room/RoomSeats";
import { TutorSwitches } from "../teacher/TutorSwitches";
import { VoiceSwitch } from "../voice/VoiceSwitch";
import { DiceHash } from "./DiceCheck";
import { LatePlayer } from "./LatePlayer";

interface Props {
  view: TableView;
  act: Act;
  onClose(): void;
}

interface Proposal {
  title: string;
  text: string;
  yes: string;
  request(): Promise<TableView>;
}

export function TableMenu({ view, act, onClose }: Props) {
  const [question, ask] = useState<Proposal>();
  const [open, setOpen] = useState<"names" | "room" | "hand over" | "late" | "check">();
  // Others play on while a question is open.
  const latest = useRef(view);
  latest.current = view;
  const [isAwake, setAwake] = useAwakeSwitch();
  const game = GAMES[view.game];
  const diceCount = game.race?.dice(view) ?? 0;
  const mine = view.seats.filter((seat) => seat.mine && !seat.bot && view.playing.includes(seat.name));
  const caller = view.is_host ? (mine[0]?.name ?? view.playing[0]) : undefined;
  const noLastRound = caller ? game.race?.lastRoundRefusal(view) : "Only the host can call it.";

  if (question) {
    const confirm = () => {
      act(question.request);
      onClose();
    };
    return <Question {...question} no="Play on" onYes={confirm} onClose={onClose} />;
  }
  if (open === "room") return <RoomSeats view={view} act={act} onClose={onClose} />;
  if (open === "hand over") return <HandOver view={view} onClose={onClose} />;
  if (open === "late") return <LatePlayer view={view} act={act} onClose={onClose} />;
  if (open === "check") return <DiceHash view={view} onClose={onClose} />;
  if (open === "names") {
    const save = async (names: string[]) => Boolean(await act(() => api.nameDice(view.id, names)));
    return <DiceNames names={view.dice_names} count={diceCount} onSave={save} onClose={onClose} />;
  }

  const askLastRound = () =>
    ask({
      title: "Bedtime?",
      text: "The game ends when the last seat has played this round, and the highest score wins.",
      yes: "Last round",
      request: () => api.play(latest.current, [{ by: caller ?? "", do: "last_round" }]),
    });
  const askLeaving = (name: string) =>
    ask({
      title: `Is ${name} leaving?`,
      text: "Their score stays on the sheet, but they can no longer win.",
      yes: "Leave",
      request: () => api.play(latest.current, [{ by: name, do: "leave" }]),
    });
  const askEnding = () =>
    ask({
      title: "End this game?",
      text: "Nobody wins, it counts in no figures, and it cannot be taken up again.",
      yes: "End it",
      request: () => api.end(view.id),
    });
  const showHints = () => {
    forgetHints();
    toast("Tips are back on.");
    onClose();
  };

  return (
    <Dialog title="Menu" onClose={onClose}>
      <ul class="rows">
        <Row
          picture={<Icon name="home" />}
          title="Back to the start"
          detail={whatLeavingMeans(view)}
          onClick={() => go("/")}
        />
        <LargePrintSwitch view={view} onClose={onClose} />
        <VoiceSwitch />
        {view.code && (
          <Row
            picture={<Icon name="people" />}
            title="The room"
            detail={`Code ${view.code}, and who is here.`}
            onClick={() => setOpen("room")}
          />
        )}
        {view.is_host && !IS_POCKET && (
          <Row
            picture={<Icon name="phone" />}
            title={view.code ? "Host from another device" : "Move to another device"}
            onClick={() => setOpen("hand over")}
          />
        )}
        {view.can_claim && (
          <Row
            picture={<Icon name="crown" />}
            title="Be the host"
            detail="Until the host is back."
            onClick={() => act(() => api.claim(view.id)).then(onClose)}
          />
        )}
        {view.is_host && view.can_join && (
          <Row picture={<Icon name="plus" />} title="Add a player" onClick={() => setOpen("late")} />
        )}
        {game.race && (
          <Row
            picture={<Icon name="moon" />}
            title="Call the last round"
            detail={noLastRound ?? "For bedtime: finish this round and stop."}
            onClick={noLastRound ? undefined : askLastRound}
          />
        )}
        {view.coach !== null && (
          <>
            <Row
              picture={<Icon name="chart" />}
              title={`${view.is_host ? "Turn the coach" : "The coach is"} ${view.coach === view.is_host ? "off" : "on"}`}
              detail={view.is_host ? "Everybody sees who asks it." : "Only the host can change that."}
              onClick={
                view.is_host
                  ? () => act(() => api.switchCoach(view.id, !view.coach)).then(onClose)
                  : undefined
              }
            />
            <TutorSwitches names={mine.map((seat) => seat.name)} />
            <Row
              picture={<Icon name="print" />}
              title="Strategy card"
              onClick={() => go(printPage("strategy", view.game, view.rules))}
            />
          </>
        )}
        {game.race && (
          <>
            <Row picture={<Icon name="bulb" />} title="Show tips again" onClick={showHints} />
            <Row
              picture={<Icon name="die" />}
              title="Name the dice"
              detail={view.dice_names.slice(0, diceCount).join(", ")}
              onClick={() => setOpen("names")}
            />
          </>
        )}
        {view.commitment && (
          <Row picture={<Icon name="check" />} title="Check the dice" onClick={() => setOpen("check")} />
        )}
        <li class="row-line">
          <Switch
            icon="sun"
            title="Keep the screen on"
            detail="Turn this off if it stops your music."
            on={isAwake}
            onChange={setAwake}
          />
        </li>
        {mine.some((seat) => seat.dont_wait) && (
          <Row
            picture={<Icon name="clock" />}
            title="Wait for me again"
            detail="Pause when I could step in."
            onClick={() => act(() => api.signal(view.id, "wait")).then(onClose)}
          />
        )}
        {mine.map(({ name }) => (
          <Row
            key={name}
            picture={<Face portrait={portraitOf(name, view.seats)} />}
            title={`${name} is leaving`}
            onClick={() => askLeaving(name)}
          />
        ))}
        {view.is_host && !view.look_only && (
          <Row
            picture={<Icon name="leave" />}
            title="End this game"
            detail="With no winner."
            onClick={askEnding}
          />
        )}
      </ul>
      <p class="keys">
        Keys: {view.real_dice && game.realDice && "Type a total; Enter banks it and Z is a zilch. "}
        {(view.real_dice && game.reports?.keys) ||
          (typeof game.keys === "string" ? game.keys : game.keys(view))}
      </p>
    </Dialog>
  );
}

function whatLeavingMeans({ code, clock }: TableView) {
  if (code)
    return clock ? "The game goes on, and so does its clock." : "The game goes on, and your seat is kept.";
  return clock ? "This game is saved, and its clock is paused." : "This game is saved.";
}
