import { useState } from "preact/hooks";
import { api, type Refused, THINKING } from "../../api/client";
import { useFetched } from "../../api/useFetched";
import { FacePad } from "../../shared/FacePad";
import { Icon } from "../../shared/Icon";
import { useRemembered } from "../../shared/memory";
import { go } from "../../shared/navigation";
import { Page } from "../../shared/Page";
import { RuleChoices } from "../home/RuleChoices";
import { useSetup } from "../home/useSetup";
import { printPage } from "../print/printPage";
import { Options, Thinking } from "./Options";

const GAME = "zilch";
const MOST_PLAYERS = 12;

/** Advice for a game with real dice, under the rules chosen on the first screen. */
export function Coach() {
  const setup = useSetup(GAME);
  const [dice, setDice] = useState<number[]>([]);
  const [stake, setStake] = useState("");
  const [scores, setScores] = useRemembered("coach scores", ["", ""]);
  const position = {
    rules: setup.rules,
    dice: dice.join(""),
    scores: scores.map((score) => score || 0),
    stake: stake || 0,
  };
  const asked = JSON.stringify(position);
  const answer = useFetched(
    async () => ({
      asked,
      ...(dice.length ? await api.advice(position).then((advice) => ({ advice }), unlessThinking) : {}),
    }),
    asked,
  );
  const field = (label: string, value: string, onInput: (typed: string) => void) => (
    <label key={label}>
      <span class="label">{label}</span>
      <input
        class="field"
        inputMode="numeric"
        placeholder="0"
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
  const whose = (place: number) =>
    place === 0 ? "Your score" : scores.length === 2 ? "Theirs" : `Player ${place + 1}`;

  return (
    <Page title="Ask the coach">
      <div class="coach-page">
        <div>
          <div class="coach-fields">
            {scores.map((score, place) =>
              field(whose(place), score, (typed) =>
                setScores(scores.map((old, at) => (at === place ? typed : old))),
              ),
            )}
            {field("Stake so far", stake, setStake)}
          </div>
          <div class="links">
            {scores.length < MOST_PLAYERS && (
              <button type="button" class="pill" onClick={() => setScores([...scores, ""])}>
                <Icon name="plus" />
                Another player
              </button>
            )}
            {scores.length > 2 && (
              <button type="button" class="pill" onClick={() => setScores(scores.slice(0, -1))}>
                One fewer
              </button>
            )}
          </div>
          <FacePad dice={dice} slots={6} prompt="Tap the faces that you rolled." onChange={setDice} />
        </div>
        <section class="card" aria-label="Advice">
          {!dice.length ? (
            <p>The coach will show each choice, with its chance of winning the game.</p>
          ) : answer?.asked !== asked ? (
            <Thinking />
          ) : "advice" in answer ? (
            <Options advice={answer.advice} zilch="lose it" />
          ) : (
            <p class="problem" role="alert">
              {"problem" in answer && answer.problem}
            </p>
          )}
        </section>
        <div class="setup">
          <RuleChoices menu={setup.menu} setup={{ ...setup, sides: scores.length }} />
          <button type="button" class="pill" onClick={() => go(printPage("strategy", GAME, setup.rules))}>
            <Icon name="print" />
            Strategy card
          </button>
        </div>
      </div>
    </Page>
  );
}

function unlessThinking(error: Refused) {
  if (error.status === THINKING) throw error;
  return { problem: error.message };
}
