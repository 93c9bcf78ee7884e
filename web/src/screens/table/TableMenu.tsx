import { useState } from "preact/hooks";
import type { Move, TableView } from "../../api/types";
import { GAMES } from "../../games";
import { Dialog } from "../../shared/Dialog";
import { Face, portraitOf } from "../../shared/Face";
import { forgetHints } from "../../shared/Hint";
import { Icon } from "../../shared/Icon";
import { go } from "../../shared/navigation";
import { Row } from "../../shared/Row";
import { toast } from "../../shared/Toasts";

interface Props {
  view: TableView;
  play(moves: Move[]): void;
  onClose(): void;
}

interface Question {
  title: string;
  text: string;
  yes: string;
  move: Move;
}

export function TableMenu({ view, play, onClose }: Props) {
  const [question, ask] = useState<Question>();
  const game = GAMES[view.game];
  const mine = view.seats.filter((seat) => seat.mine && view.playing.includes(seat.name));
  const caller = view.is_host ? mine[0] : undefined;
  const noLastRound = caller ? game.lastRoundRefusal(view) : "Only a host who is playing can call it.";

  if (question) {
    const confirm = () => {
      play([question.move]);
      onClose();
    };
    return (
      <Dialog
        key="question"
        title={question.title}
        onClose={onClose}
        footer={
          <div class="button-pair">
            <button type="button" class="button" onClick={onClose}>
              Play on
            </button>
            <button type="button" class="button primary" onClick={confirm}>
              {question.yes}
            </button>
          </div>
        }
      >
        <p>{question.text}</p>
      </Dialog>
    );
  }

  const askLastRound = () =>
    ask({
      title: "Bedtime?",
      text: "The game ends when the last seat has played this round, and the highest score wins.",
      yes: "Last round",
      move: { by: caller?.name ?? "", do: "last_round" },
    });
  const askLeaving = (name: string) =>
    ask({
      title: `Is ${name} leaving?`,
      text: "Their score stays on the sheet, but they can no longer win.",
      yes: "Leave",
      move: { by: name, do: "leave" },
    });
  const showHints = () => {
    forgetHints();
    toast("Hints are back on.");
    onClose();
  };

  return (
    <Dialog title="Menu" onClose={onClose}>
      <ul class="rows">
        <Row
          picture={<Icon name="home" />}
          title="Back to the start"
          detail="This game is saved."
          onClick={() => go("/")}
        />
        <Row
          picture={<Icon name="moon" />}
          title="Call the last round"
          detail={noLastRound ?? "For bedtime: finish this round and stop."}
          onClick={noLastRound ? undefined : askLastRound}
        />
        <Row picture={<Icon name="bulb" />} title="Show hints again" onClick={showHints} />
        {mine.map(({ name }) => (
          <Row
            key={name}
            picture={<Face portrait={portraitOf(name, view.seats)} />}
            title={`${name} is leaving`}
            onClick={() => askLeaving(name)}
          />
        ))}
      </ul>
      <p class="keys">Keys: {game.keys}</p>
    </Dialog>
  );
}
