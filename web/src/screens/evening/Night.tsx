import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import { credentials } from "../../api/credentials";
import type { AnyView, Seat } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import type { Act } from "../../api/useTable";
import { Confetti } from "../../shared/Confetti";
import { Face } from "../../shared/Face";
import { Notice } from "../../shared/Notice";
import { go, useTitle } from "../../shared/navigation";
import { goBack } from "../../shared/Page";
import { ShieldedButton } from "../../shared/ShieldedButton";
import { play } from "../../shared/sound";
import { ClaimButton } from "../room/ClaimButton";
import { FLAGS, STRING } from "./decorations";
import { dateOf, type Evening, gamesOf, halves, headline, portraitsOf, useEvening } from "./evening";
import "./night.css";
import { PictureDialog } from "./PictureDialog";
import { Podium } from "./Podium";

/** A table that has called it a night. */
export function Night({ view, act }: { view: AnyView; act: Act }) {
  const evening = useEvening(view);
  useEffect(() => {
    play("win");
    scrollTo(0, 0);
  }, []);
  if (!evening) return null;
  const playOn = view.is_host ? (
    <ShieldedButton class="button" onPress={() => act(() => api.callItANight(view.id, false))}>
      Play on
    </ShieldedButton>
  ) : (
    view.can_claim && <ClaimButton view={view} act={act} />
  );
  const beginsAnew = view.is_host && Boolean(view.code);
  const leave = (
    <ShieldedButton
      class="button"
      meaning={beginsAnew}
      onPress={() => (beginsAnew ? act(() => api.rematch(view.id, true)) : go("/"))}
    >
      {beginsAnew ? "New evening" : "Home"}
    </ShieldedButton>
  );
  return (
    <>
      <Confetti />
      <Ceremony evening={evening} seats={view.seats} before={playOn} after={leave} />
    </>
  );
}

/** The evening of any game in the history. */
export function PastEvening({ id }: { id: string }) {
  const [refusal, setRefusal] = useState<string>();
  const evening = useFetched(
    () => api.evening(id),
    id,
    (error) => setRefusal((error as Error).message),
  );
  if (!evening) return refusal ? <Notice text={refusal} /> : null;
  const back = (
    <button type="button" class="button" onClick={() => goBack("/")}>
      Back
    </button>
  );
  return <Ceremony evening={evening} before={back} />;
}

interface Props {
  evening: Evening;
  seats?: readonly Seat[];
  /** The buttons on either side of the picture's. */
  before?: ComponentChildren;
  after?: ComponentChildren;
}

/** Unlike the confetti, it is still there when somebody has found their camera. */
function Bunting() {
  return (
    <svg class="bunting" viewBox="0 0 340 36" aria-hidden="true">
      <path d={STRING} fill="none" stroke="currentcolor" stroke-width="0.7" />
      {FLAGS.map(({ colour, path }) => (
        <path key={path} d={path} fill={colour} />
      ))}
    </svg>
  );
}

const [LONG_HEADLINE, LONG_NAME] = [32, 12];

function Ceremony({ evening, seats, before, after }: Props) {
  const [showsPicture, setShowsPicture] = useState(false);
  const portrait = portraitsOf(evening, seats);
  const count = evening.awards.length;
  const hasLongNames = evening.awards.some(({ name }) => name.length > LONG_NAME);
  useTitle(`${headline(evening)} · Zilch`);
  return (
    <main
      class="night"
      data-long-names={hasLongNames}
      data-crowd={count > 14 ? "party" : count > 8 ? "many" : "few"}
    >
      <div class="night-stage">
        <Bunting />
        <p class="label">{dateOf(evening)}</p>
        <h1 aria-live="polite" data-long={headline(evening).length > LONG_HEADLINE}>
          {headline(evening)}
        </h1>
        <Podium evening={evening} portrait={portrait} />
        <p class="night-games">{gamesOf(evening)}</p>
      </div>
      <ol class="awards" aria-label="Awards">
        {evening.awards.map(({ name, title, text }, row) => {
          const standing = evening.standings.find((one) => one.name === name);
          return (
            <li key={name} style={{ animationDelay: `${900 + 90 * row}ms` }}>
              <span class="rank">{standing?.place}</span>
              <Face portrait={portrait(name)} />
              <span>
                <span class="award-name">{name}</span> <strong>{title}</strong>
                <small>{text}</small>
              </span>
              {standing && <b>{halves(standing.points)}</b>}
            </li>
          );
        })}
      </ol>
      {!credentials().code && (
        <div class="night-actions">
          {before}
          {evening.games > 0 && (
            <ShieldedButton class="button primary big" onPress={() => setShowsPicture(true)}>
              Picture
              <small>for the family chat</small>
            </ShieldedButton>
          )}
          {after}
        </div>
      )}
      {showsPicture && (
        <PictureDialog evening={evening} portrait={portrait} onClose={() => setShowsPicture(false)} />
      )}
    </main>
  );
}
