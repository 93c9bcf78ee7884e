import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../shared/Icon";
import { recall } from "../../shared/memory";
import { greet, wakeVoice } from "../../shared/speech/speaker";
import { useIsSpeaking, useVoice } from "../../shared/speech/useVoice";
import "./first-tap.css";

const GESTURES = ["click", "keyup"];

let wasTapped = false;

// Any screen's tap will do, such as the one on Play.
for (const gesture of GESTURES) {
  addEventListener(
    gesture,
    (event) => {
      if (!event.isTrusted || wasTapped) return;
      wasTapped = true;
      if (recall("voice", false)) wakeVoice();
    },
    { capture: true },
  );
}

/** Browsers speak only after a tap or a key, which a TV that has just loaded the page would never get. */
export function FirstTap() {
  const isSpeaking = useIsSpeaking();
  const voice = useVoice();
  const [isWaiting, setWaiting] = useState(!wasTapped);
  useEffect(() => {
    const stopWaiting = () => setWaiting(false);
    for (const gesture of GESTURES) addEventListener(gesture, stopWaiting);
    return () => {
      for (const gesture of GESTURES) removeEventListener(gesture, stopWaiting);
    };
  }, []);
  if (!isSpeaking || !voice || !isWaiting) return null;
  return (
    <button type="button" class="pill first-tap" onClick={greet}>
      <Icon name="sound" />
      Tap to hear
    </button>
  );
}
