import { pronounce } from "./pronounce";
import { bestVoice } from "./voices";

export interface Line {
  text: string;
  /** It is still worth saying one move late. */
  lasts?: boolean;
}

const MOST_LATE_LINES = 2;

/** Some browsers never report a line's end, or a refusal to speak. */
export const longestMs = (text: string) => 2500 + 120 * text.length;

// The browser's own queue can only be emptied whole, and in the middle of a word.
let waiting: Line[] = [];
let current: SpeechSynthesisUtterance | undefined;
let watchdog: ReturnType<typeof setTimeout> | undefined;

export const currentVoice = () =>
  bestVoice(globalThis.speechSynthesis?.getVoices() ?? [], navigator.language);

/** Lets the line under way finish, and drops those that these have overtaken. */
export function say(lines: readonly Line[]) {
  const late = waiting.filter((line) => line.lasts).slice(-MOST_LATE_LINES);
  waiting = [...late.map(({ text }) => ({ text })), ...lines];
  if (!current) sayNext();
}

export function hush() {
  waiting = [];
  cutOff();
}

/** For the tap that asks for the voice: an iPhone speaks only once it has been asked to during a tap. */
export const greet = () => say([{ text: "I’ll call the game." }]);

/** The same for any other tap, without a word. */
export function wakeVoice() {
  const lines = waiting;
  hush();
  globalThis.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
  say(lines);
}

function cutOff() {
  clearTimeout(watchdog);
  if (!current) return;
  current = undefined;
  speechSynthesis.cancel();
}

function sayNext() {
  clearTimeout(watchdog);
  current = undefined;
  const [line, voice] = [waiting.shift(), currentVoice()];
  if (!line || !voice) return hush();
  const utterance = new SpeechSynthesisUtterance(pronounce(line.text));
  utterance.voice = voice;
  utterance.lang = voice.lang.replace("_", "-");
  utterance.onend = utterance.onerror = () => current === utterance && sayNext();
  current = utterance;
  watchdog = setTimeout(() => {
    cutOff();
    sayNext();
  }, longestMs(line.text));
  speechSynthesis.speak(utterance);
}
