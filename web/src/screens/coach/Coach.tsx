import { useState } from "preact/hooks";
import { api } from "../../api/client";
import { type Refused, THINKING } from "../../api/transport";
import type { Keys } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { CoachOptions, Thinking } from "../../shared/CoachOptions";
import { FacePad } from "../../shared/FacePad";
import { countDice, spelled } from "../../shared/format";
import { Icon } from "../../shared/Icon";
import { useRemembered } from "../../shared/memory";
import { go } from "../../shared/navigation";
import { Page } from "../../shared/Page";
import { RuleChoices } from "../home/RuleChoices";
import { diceIn, everyKey } from "../home/ruleChoice";
import { useSetup } from "../home/useSetup";
import { printPage } from "../print/printPage";
import "./coach.css";

const GAME = "zilch";
const MOST_PLAYERS = 12;
const REFUSED = 422;

/** Advice for a game with real dice, under the rules chosen on the first screen. */
export function Coach() {
  const setup = useSetup(GAME);
  const allDice = diceIn(setup.choice, setup.games);
  const [tapped, setDice] = useState<number[]>([]);
  const dice = tapped.slice(0, allDice);
  const [saysThatIsAll, sayThatIsAll] = useState(false);
  const [stake, setStake] = useState("");
  const [scores, setScores] = useRemembered("coach scores", ["", ""]);
  const [facts, setFacts] = useState<Record<string, string>>({});
  const wanted = factsThatMatter(everyKey(setup.choice, setup.games));
  const position = {
    ...Object.fromEntries(wanted.map(([name]) => [name, facts[name]?.trim() || null])),
    rules: setup.rules,
    dice: dice.join(""),
    scores: scores.map((score) => score || 0),
    stake: stake || 0,
  };
  // A turn's first roll is of all the dice. Only the player knows how many a later one has.
  const isLaterRoll = /[1-9]/.test(stake);
  const isWhole = dice.length === allDice || (isLaterRoll && saysThatIsAll);
  const [tries, setTries] = useState(0);
  const asked = JSON.stringify([position, isWhole, tries]);
  const answer = useFetched(
    async () => ({
      asked,
      ...(isWhole ? await api.advice(position).then((advice) => ({ advice }), unlessThinking) : {}),
    }),
    asked,
  );
  const field = (label: string, value: string, onInput: (typed: string) => void, example = "0") => (
    <label key={label}>
      <span class="label">{label}</span>
      <input
        class="field"
        inputMode="numeric"
        placeholder={example}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
  function changeDice(faces: number[]) {
    setDice(faces);
    sayThatIsAll(false);
  }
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
            {wanted.map(([name, label, example]) =>
              field(label, facts[name] ?? "", (typed) => setFacts({ ...facts, [name]: typed }), example),
            )}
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
          <FacePad
            dice={dice}
            slots={allDice}
            prompt="Tap the faces that you rolled."
            onChange={changeDice}
          />
        </div>
        <section class="card" aria-label="Advice">
          {!dice.length ? (
            <p>The coach will show each choice, with its chance of winning the game.</p>
          ) : !isWhole && isLaterRoll ? (
            <button type="button" class="button primary whole-roll" onClick={() => sayThatIsAll(true)}>
              I rolled {countDice(dice.length)}
              <small>or tap the others first</small>
            </button>
          ) : !isWhole ? (
            <p>Tap all {spelled(allDice)} dice. If you rolled fewer, fill in the stake so far.</p>
          ) : answer?.asked !== asked ? (
            <Thinking />
          ) : "advice" in answer ? (
            <CoachOptions advice={answer.advice} zilch="lose it" />
          ) : (
            "problem" in answer && (
              <>
                <p class="problem" role="alert">
                  {answer.problem}
                </p>
                {answer.mayPass && (
                  <button type="button" class="button primary whole-roll" onClick={() => setTries(tries + 1)}>
                    Ask again
                  </button>
                )}
              </>
            )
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

/** What only some rules need to know. The coach says what it supposes for any that is left empty. */
function factsThatMatter({ rounds, equal_turns, add_to_set }: Keys) {
  const all: [name: string, label: string, example: string, matters: unknown][] = [
    ["round", "Round", "1", rounds],
    ["seat", "Your seat", "1", rounds || equal_turns],
    ["open_set", "Set kept", "as 444", add_to_set],
  ];
  return all.filter(([, , , matters]) => matters);
}

function unlessThinking(error: Refused) {
  if (error.status === THINKING) throw error;
  // A position that was refused would be refused again.
  return { problem: error.message, mayPass: error.status !== REFUSED };
}
