import NoSleep from "nosleep.js";
import { useEffect } from "preact/hooks";
import { useRemembered } from "./memory";

const REPLAY_MS = 2000;

let video: NoSleep | undefined;

/** The player's choice, since on some phones the video stops their music. */
export const useAwakeSwitch = () => useRemembered("awake", true);

/** Keeps the screen on. Plain HTTP has no wake lock, so there a silent video plays, which needs a tap to start. */
export function useAwake(isPlaying: boolean) {
  const [isOn] = useAwakeSwitch();
  const wanted = isPlaying && isOn;
  useEffect(() => {
    if (!wanted) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const release = () => lock?.then((held) => held?.release());
    function keepAwake() {
      if (document.hidden) return;
      if (isSecureContext && "wakeLock" in navigator) {
        release();
        lock = navigator.wakeLock.request("screen").catch(() => undefined);
      } else {
        video ??= new NoSleep();
        video.enable().catch(() => {});
      }
    }
    keepAwake();
    // The video is a second long and a script rewinds it, so it runs out whenever the page stalls.
    const replay = setInterval(() => video && keepAwake(), REPLAY_MS);
    addEventListener("click", keepAwake);
    document.addEventListener("visibilitychange", keepAwake);
    return () => {
      clearInterval(replay);
      removeEventListener("click", keepAwake);
      document.removeEventListener("visibilitychange", keepAwake);
      release();
      video?.disable();
    };
  }, [wanted]);
}
