import { remembered } from "./stored";
import { Synth } from "./synth";

export const muted = remembered("muted", false);

function clack(synth: Synth, at = 0, gain = 1): void {
  const from = 1900 + Math.random() * 1500;
  synth.hiss({ at, length: 0.05, from, gain: 1.1 * gain }, "bandpass", 5);
  synth.tone({ at, length: 0.04, from: from / 4, to: from / 6, gain: 0.18 * gain }, "triangle");
}

function clatter(synth: Synth, knocks: number, seconds: number): void {
  for (let knock = 0; knock < knocks; knock++) {
    const along = knock / knocks;
    clack(synth, seconds * (along + Math.random() / knocks), 1 - along * 0.7);
  }
}

/** Bell-like notes, in semitones from the A above middle C. */
function chime(synth: Synth, notes: number[], gap: number, length = 0.5, gain = 0.16): void {
  notes.forEach((semitones, index) => {
    const note = { at: index * gap, length, from: 440 * 2 ** (semitones / 12), gain };
    synth.tone(note, "triangle");
    synth.tone({ ...note, from: note.from * 2, length: length / 2, gain: gain / 4 });
  });
}

const SOUNDS = {
  click: (s) => s.tone({ length: 0.05, from: 720, to: 480, gain: 0.12 }, "triangle"),
  place: (s) => {
    s.tone({ length: 0.09, from: 260, to: 130, gain: 0.35 });
    clack(s, 0, 0.35);
  },
  clack: (s) => clack(s),
  roll: (s) => clatter(s, 9, 0.55),
  topple: (s) => clatter(s, 16, 0.7),
  flick: (s) => s.hiss({ length: 0.09, from: 900, to: 3500, gain: 0.7 }),
  whoosh: (s) => s.hiss({ length: 0.45, from: 350, to: 1900, gain: 0.45, attack: 0.15 }),
  thud: (s) => s.tone({ length: 0.25, from: 140, to: 45, gain: 0.7 }),
  boom: (s) => {
    s.hiss({ length: 1.1, from: 1400, to: 70, gain: 0.9 }, "lowpass");
    s.tone({ length: 0.7, from: 95, to: 30, gain: 0.7 });
  },
  splash: (s) => s.hiss({ length: 0.5, from: 2800, to: 600, gain: 0.5, attack: 0.03 }, "bandpass", 0.7),
  clash: (s) => {
    s.hiss({ length: 0.12, from: 5000, gain: 0.4 }, "highpass");
    for (const from of [1210, 1870, 2930]) s.tone({ length: 0.6, from, gain: 0.07 });
  },
  reveal: (s) => {
    s.hiss({ length: 0.25, from: 500, to: 3000, gain: 0.3, attack: 0.12 });
    chime(s, [-12, -5, 0], 0.07, 0.7);
  },
  good: (s) => chime(s, [3, 10], 0.09),
  bad: (s) => chime(s, [-9, -14], 0.13),
  coin: (s) => chime(s, [14, 19], 0.07, 0.4, 0.1),
  turn: (s) => chime(s, [7, 12], 0.11, 0.6, 0.08),
  tick: (s) => s.tone({ length: 0.04, from: 1100, gain: 0.1 }),
  chat: (s) => s.tone({ length: 0.1, from: 520, to: 880, gain: 0.12 }),
  win: (s) => chime(s, [3, 7, 10, 15, 10, 15, 19], 0.12, 0.9),
  lose: (s) => chime(s, [0, -2, -4, -5], 0.24, 0.9, 0.12),
} satisfies Record<string, (synth: Synth) => void>;

export type Sound = keyof typeof SOUNDS;

let audio: AudioContext | undefined;
let master: AudioNode | undefined;

/** Plays a sound, unless the page is muted. A hidden one plays only `turn`. `volume` and `pitch` are factors. */
export function play(sound: Sound, { volume = 1, pitch = 1 } = {}): void {
  if (document.hidden && sound !== "turn") return;
  // Browsers refuse to start audio before the user has touched the page.
  if (muted.peek() || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  if (!master) {
    master = new DynamicsCompressorNode(audio);
    master.connect(audio.destination);
  }
  if (audio.state !== "running") void audio.resume();
  const out = new GainNode(audio, { gain: 0.7 * volume });
  out.connect(master);
  SOUNDS[sound](new Synth(audio, out, pitch));
}
