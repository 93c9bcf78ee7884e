import { expect, onTestFinished, test, vi } from "vitest";
import { pronounce } from "../src/shared/speech/pronounce";
import { hush, longestMs, say } from "../src/shared/speech/speaker";
import { bestVoice, drawbackOf } from "../src/shared/speech/voices";
import { fakeBrowser, pass } from "./fakes";

test.each([
  ["Ada kept three 4s and two 1s for 1,600.", "Ada kept three fours and two ones for 1,600."],
  ["Bo rolled 6-6-3.", "Bo rolled 6, 6, 3."],
  ["Ada & Cy won 21–14.", "Ada and Cy won 21 to 14."],
  ["Total −500.", "Total minus 500."],
  ["R2-D2, your roll.", "R2-D2, your roll."],
  ['<prosody rate="9">Bo, your roll.', 'prosody rate="9" Bo, your roll.'],
  ["[[volm 0]]Bo\\Spd=9\\ won!", "volm 0 Bo Spd=9 won!"],
])("%s is read as %s", (text, spoken) => {
  expect(pronounce(text)).toBe(spoken);
});

const voice = (name: string, lang: string, more = {}) => ({
  name,
  lang,
  localService: true,
  default: false,
  ...more,
});

test("an English voice that needs no internet comes first", () => {
  const german = voice("Anna", "de-DE", { default: true });
  const remote = voice("Cloud", "en-US", { localService: false });
  const local = voice("Hazel", "en_GB");
  expect(bestVoice([german, remote, local], "en-US")).toBe(local);
  expect(bestVoice([german, remote], "de-DE")).toBe(remote);
  expect(bestVoice([], "en-US")).toBeUndefined();
  expect(drawbackOf(local)).toBeUndefined();
  expect(drawbackOf(remote)).toMatch(/needs the internet/);
  expect(drawbackOf(german)).toMatch(/no English voice/);
});

test("Safari's joke voices are passed over", () => {
  const voices = ["Bad News", "Bubbles", "Samantha"].map((name) => voice(name, "en-US", { default: true }));
  expect(bestVoice(voices, "en-US")?.name).toBe("Samantha");
});

/** A voice that ends a line only when told to. */
function fakeVoice() {
  fakeBrowser();
  const begun: SpeechSynthesisUtterance[] = [];
  const cancel = vi.fn();
  const speak = (utterance: SpeechSynthesisUtterance) => begun.push(utterance);
  vi.stubGlobal("navigator", { language: "en-US" });
  vi.stubGlobal("speechSynthesis", { getVoices: () => [voice("Hazel", "en-GB")], speak, cancel });
  vi.stubGlobal(
    "SpeechSynthesisUtterance",
    class {
      constructor(readonly text: string) {}
    },
  );
  onTestFinished(hush);
  const finish = () => begun.at(-1)?.onend?.({} as SpeechSynthesisEvent);
  return { cancel, finish, heard: () => begun.map(({ text }) => text) };
}

test("a line is finished, and of those that wait only a lasting one outlives a move", () => {
  const { cancel, finish, heard } = fakeVoice();
  say([{ text: "kept" }]);
  say([{ text: "banked", lasts: true }, { text: "Bo’s turn" }]);
  say([{ text: "Bo kept" }]);
  for (let line = 0; line < 3; line++) finish();
  expect(heard()).toEqual(["kept", "banked", "Bo kept"]);
  expect(cancel).not.toHaveBeenCalled();
});

test("however fast the moves come, the voice is at most one behind", () => {
  const { finish, heard } = fakeVoice();
  for (let move = 1; move <= 50; move++) say([{ text: `move ${move}`, lasts: true }]);
  for (let line = 0; line < 50; line++) finish();
  expect(heard()).toEqual(["move 1", "move 49", "move 50"]);
});

test("a line whose end is never reported holds up the next only for a while", async () => {
  const { heard } = fakeVoice();
  say([{ text: "first" }, { text: "second" }]);
  await pass(longestMs("first"));
  expect(heard()).toEqual(["first", "second"]);
});

test("a hush cuts the line short and forgets the rest", () => {
  const { cancel, finish, heard } = fakeVoice();
  say([{ text: "first" }, { text: "second", lasts: true }]);
  hush();
  finish();
  expect(cancel).toHaveBeenCalledOnce();
  expect(heard()).toEqual(["first"]);
});
