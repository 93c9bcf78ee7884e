type Voice = Pick<SpeechSynthesisVoice, "name" | "lang" | "localService" | "default">;

// Safari calls every voice the default, and lists its joke voices first.
const PLAIN = /^(Samantha|Daniel|Karen|Moira|Rishi|Tessa)\b/;

const isEnglish = (voice: Voice) => /^en/i.test(voice.lang);

/** English above all, since the words are; then one that needs no internet; then the device's own choice. */
export function bestVoice<One extends Voice>(voices: readonly One[], language: string) {
  const merit = (voice: One) =>
    [
      isEnglish(voice),
      voice.localService,
      voice.default,
      PLAIN.test(voice.name),
      voice.lang.replace("_", "-") === language,
    ].reduce((sum, has) => 2 * sum + Number(has), 0);
  return [...voices].sort((one, other) => merit(other) - merit(one))[0];
}

/** What somebody who wants this voice should know. */
export function drawbackOf(voice: Voice) {
  if (!voice.localService) return "This browser’s voice needs the internet.";
  return isEnglish(voice) ? undefined : "This browser has no English voice, so expect an accent.";
}
