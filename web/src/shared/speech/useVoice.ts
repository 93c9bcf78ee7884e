import { useEffect, useState } from "preact/hooks";
import { useRemembered } from "../memory";
import { currentVoice } from "./speaker";

export const useVoiceSwitch = () => useRemembered("voice", false);

/** Mute silences the voice too. */
export function useIsSpeaking() {
  const [isOn] = useVoiceSwitch();
  const [isMuted] = useRemembered("muted", false);
  return isOn && !isMuted;
}

/** The voice that would speak, if there is one. A browser may find its voices only a while after it is asked. */
export function useVoice() {
  const [voice, setVoice] = useState(currentVoice);
  useEffect(() => {
    const look = () => setVoice(currentVoice());
    look();
    globalThis.speechSynthesis?.addEventListener?.("voiceschanged", look);
    return () => globalThis.speechSynthesis?.removeEventListener?.("voiceschanged", look);
  }, []);
  return voice;
}
