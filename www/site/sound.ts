// Quiet sounds, synthesised on the spot: wood for the board, and a bell for the elevators.
import type { PuzzleEvents } from "../element/types.js";
import { setting } from "./saved.js";

type Cue = PuzzleEvents["puzzle-cue"]["cue"];
/** Pitch in hertz, length in seconds, loudness, and delay in seconds. */
type Note = readonly [number, number, number, number?];

/** A rising run of the pentatonic scale. */
const WIN = [523, 587, 659, 784, 880, 1047].map((pitch, index): Note => [pitch, 0.9, 0.05, index * 0.09]);
const NOTES: Record<Cue | "bell", Note[]> = {
  grab: [[620, 0.03, 0.03]],
  choose: [[880, 0.06, 0.04]],
  land: [
    [310, 0.07, 0.12],
    [840, 0.035, 0.05],
    [1650, 0.02, 0.02],
  ],
  bell: [
    [1175, 0.6, 0.03],
    [2350, 0.25, 0.008],
  ],
  refuse: [
    [150, 0.09, 0.1],
    [130, 0.12, 0.1, 0.1],
  ],
  win: WIN,
};
/** A fast solution would otherwise rattle. */
const LEAST_GAP = 0.05;

let audio: AudioContext | undefined;
let last = -1;

export function playCue(cue: Cue, isElevator: boolean): void {
  // Browsers refuse sound, with a warning, until the visitor has done something.
  if (setting("sound") === "off" || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  void audio.resume();
  if (cue !== "win" && audio.currentTime - last < LEAST_GAP) return;
  last = audio.currentTime;
  for (const [frequency, length, loudness, delay = 0] of NOTES[cue === "land" && isElevator ? "bell" : cue]) {
    const [tone, envelope, begin] = [
      new OscillatorNode(audio, { frequency }),
      new GainNode(audio, { gain: 0 }),
      last + delay,
    ];
    envelope.gain
      .setValueAtTime(0, begin)
      .linearRampToValueAtTime(loudness, begin + 0.003)
      .exponentialRampToValueAtTime(0.0001, begin + length);
    tone.connect(envelope).connect(audio.destination);
    tone.start(begin);
    tone.stop(begin + length);
  }
}
