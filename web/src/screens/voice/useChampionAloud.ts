import { useEffect, useRef } from "preact/hooks";
import { api } from "../../api/client";
import type { AnyView } from "../../api/types";
import { say } from "../../shared/speech/speaker";
import { useIsSpeaking } from "../../shared/speech/useVoice";
import { headline } from "../evening/evening";

/** Names the evening's champion, on a device that sees the evening end. */
export function useChampionAloud(view?: AnyView) {
  const isSpeaking = useIsSpeaking();
  const wasPlaying = useRef(false);
  useEffect(() => {
    if (view?.night && wasPlaying.current && isSpeaking) {
      api.evening(view.id).then(
        (evening) => say([{ text: headline(evening) }]),
        () => {},
      );
    }
    wasPlaying.current = Boolean(view && !view.night);
  }, [view?.night]);
}
