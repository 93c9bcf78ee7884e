import { useEffect } from "preact/hooks";
import { say } from "../../shared/speech/speaker";
import { useIsSpeaking } from "../../shared/speech/useVoice";
import type { Evening } from "../evening/evening";
import { standingsAloud } from "./standingsAloud";

/** Reads these standings once, and again if a correction changes them. */
export function useStandingsAloud(evening?: Evening) {
  const isSpeaking = useIsSpeaking();
  const text = evening && standingsAloud(evening);
  useEffect(() => {
    if (text && isSpeaking) say([{ text }]);
  }, [text]);
}
