import { recall } from "./memory";

/** A note: its pitch in hertz, when it starts and how long it lasts in seconds, and a pitch to slide to. */
type Note = [pitch: number, start: number, length: number, slideTo?: number];

interface Effect {
  wave: OscillatorType;
  notes: Note[];
  buzz?: number[];
}

const rising = (pitches: number[], gap: number, length: number) =>
  pitches.map((pitch, index): Note => [pitch, index * gap, length]);

const EFFECTS = {
  tap: { wave: "triangle", notes: [[660, 0, 0.06]] },
  throw: {
    wave: "square",
    notes: [0, 0.05, 0.13, 0.2, 0.3, 0.36, 0.47, 0.55].map(
      (at, n): Note => [900 + ((n * 370) % 800), at, 0.02, 200],
    ),
    buzz: [15],
  },
  bank: { wave: "triangle", notes: rising([988, 1319], 0.08, 0.3), buzz: [25] },
  zilch: {
    wave: "sawtooth",
    notes: [
      [233, 0, 0.24, 220],
      [208, 0.24, 0.24, 196],
      [185, 0.48, 0.6, 130],
    ],
    buzz: [180, 60, 260],
  },
  cheer: {
    wave: "triangle",
    notes: rising([523, 659, 784, 1047, 1319], 0.06, 0.25),
    buzz: [30, 40, 30, 40, 60],
  },
  oops: {
    wave: "sine",
    notes: [
      [523, 0, 0.2],
      [392, 0.18, 0.4],
    ],
  },
  sneak: { wave: "triangle", notes: rising([220, 262, 311, 466], 0.11, 0.14), buzz: [40, 60, 120] },
  turn: { wave: "sine", notes: rising([659, 988], 0.14, 0.4), buzz: [120, 80, 120] },
  bell: { wave: "sine", notes: rising([784, 784, 1047], 0.18, 0.6), buzz: [80, 80, 80] },
  win: {
    wave: "triangle",
    notes: [...rising([523, 659, 784, 1047, 784], 0.14, 0.22), [1047, 0.72, 0.9], [1319, 0.72, 0.9]],
    buzz: [60, 50, 60, 50, 240],
  },
} satisfies Record<string, Effect>;

export type Sound = keyof typeof EFFECTS;

const LOUDNESS: Partial<Record<OscillatorType, number>> = { square: 0.07, sawtooth: 0.07 };

let audio: AudioContext | undefined;

// Browsers allow sound and buzzing only after a tap or a key.
for (const gesture of ["click", "keyup"]) {
  addEventListener(
    gesture,
    (event) => {
      if (!event.isTrusted || !("AudioContext" in window)) return;
      audio ??= new AudioContext();
      if (audio.state !== "running") audio.resume().catch(() => {});
    },
    { capture: true },
  );
}

export function play(sound: Sound) {
  if (!audio || recall("muted", false)) return;
  const { wave, notes, buzz }: Effect = EFFECTS[sound];
  if (buzz) navigator.vibrate?.(buzz);
  for (const [pitch, start, length, slideTo] of notes) {
    const from = audio.currentTime + start;
    const voice = new OscillatorNode(audio, { type: wave });
    const volume = new GainNode(audio);
    voice.frequency.setValueAtTime(pitch, from).linearRampToValueAtTime(slideTo ?? pitch, from + length);
    volume.gain
      .setValueAtTime(LOUDNESS[wave] ?? 0.2, from)
      .exponentialRampToValueAtTime(0.002, from + length);
    voice.connect(volume).connect(audio.destination);
    voice.start(from);
    voice.stop(from + length);
  }
}
