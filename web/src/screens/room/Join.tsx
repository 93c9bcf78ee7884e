import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import { listed } from "../../shared/format";
import { Notice } from "../../shared/Notice";
import { go, useTitle } from "../../shared/navigation";
import "./room.css";
import { SitDown } from "./SitDown";
import { useRoom } from "./useRoom";

const UNDER_WAY = " They have started, so you’ll watch until you can be let in.";
const BETWEEN_GAMES = " Their game is over, so you’ll wait for the next one.";

export function EnterCode({ page }: { page: "join" | "tv" }) {
  const [code, setCode] = useState("");
  const [problem, setProblem] = useState("");
  useTitle("Join a room · Zilch");
  function enter(event: Event) {
    event.preventDefault();
    const typed = code.replace(/[^a-z0-9]/gi, "");
    if (!typed) return setProblem("Type the code that the host’s screen shows.");
    api.room(typed).then(
      (view) => go(`/${page}/${view.code}`, { replace: true }),
      (error) => setProblem(error.message),
    );
  }
  return (
    <main class="notice doorway">
      <h1>What’s the code?</h1>
      <form onSubmit={enter}>
        <input
          class="field code"
          aria-label="The room’s code"
          value={code}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          onInput={(event) => setCode(event.currentTarget.value)}
        />
        <p class="problem" role="alert">
          {problem}
        </p>
        <button type="submit" class="button primary big">
          Find the room
        </button>
      </form>
      <button type="button" class="pill" onClick={() => go("/")}>
        Back to the start
      </button>
    </main>
  );
}

export function Join({ code }: { code: string }) {
  const { view, refusal } = useRoom(code);
  const hasSeat = view?.seats.some((seat) => seat.mine);
  const enter = (id: string) => go(`/game/${id}`, { replace: true });
  useTitle("Join a room · Zilch");
  useEffect(() => {
    if (view && hasSeat) enter(view.id);
  }, [hasSeat]);

  if (refusal) return <Notice text={refusal} />;
  if (!view || hasSeat) return null;
  const names = view.seats.filter((seat) => !seat.removed).map((seat) => seat.name);
  return (
    <main class="notice doorway">
      <h1>Join {view.title}</h1>
      <p>
        {names.length
          ? `${listed(names)} ${names.length > 1 ? "are" : "is"} here.`
          : "You’re the first one here."}
        {!("lobby" in view) && (view.over ? BETWEEN_GAMES : UNDER_WAY)}
      </p>
      <SitDown view={view} onSeated={enter} />
      <button type="button" class="pill" onClick={() => go(`/tv/${view.code}`)}>
        Just watch, as the TV
      </button>
    </main>
  );
}
