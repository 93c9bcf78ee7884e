import { useEffect, useState } from "preact/hooks";
import "./moment.css";
import { play, type Sound } from "./sound";

const SHOWN_MS = 1500;

export interface Moment {
  text?: string;
  sound: Sound;
  tone?: "good" | "bad" | "sly";
  /** It is shown in place of others that come with it. */
  outranks?: boolean;
}

/** Sounds and shows once when it is mounted. The news line says the same to screen readers. */
export function MomentBanner({ moment }: { moment?: Moment }) {
  const [shown, setShown] = useState(moment);
  useEffect(() => {
    if (shown) play(shown.sound);
    const timer = setTimeout(() => setShown(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, []);
  return shown?.text ? (
    <span class="moment" data-tone={shown.tone} data-text={shown.text} aria-hidden="true" />
  ) : null;
}
