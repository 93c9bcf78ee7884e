import { useEffect, useRef } from "preact/hooks";
import type { TableView } from "../../api/types";
import { GAMES } from "../../games";
import { hush, say } from "../../shared/speech/speaker";
import { useIsSpeaking } from "../../shared/speech/useVoice";
import { announcement, isRewritten, standing } from "./announcement";

/** Calls the game aloud, from the view on show, so that no word comes before its dice have landed. */
export function useAnnouncer(view: TableView) {
  const isSpeaking = useIsSpeaking();
  const words = GAMES[view.game];
  const previous = useRef(view);

  useEffect(() => {
    const before = previous.current;
    previous.current = view;
    if (!isSpeaking) return;
    if (isRewritten(before, view)) hush();
    const lines = announcement(before, view, words);
    // A move with nothing to say still overtakes what is waiting.
    if (lines.length || view.seq !== before.seq) say(lines);
  }, [view]);

  useEffect(() => {
    if (!isSpeaking) return;
    say(standing(view, words));
    return hush;
  }, [isSpeaking]);
}
