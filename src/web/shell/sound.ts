// Quiet sounds, made of sine waves.

import { state } from "./state";

/** A scale without semitones, so that any run of its notes sounds well. */
const SCALE = [0, 2, 4, 7, 9];
let context: AudioContext | undefined;

// Starting the sound takes as long as several frames, which is better spent on choosing a screen than on the first move.
addEventListener("click", () => state.hasSound && (context ??= new AudioContext()), { once: true });

/** `note` counts the steps of the scale from middle C, and times are in seconds. */
function tone(note: number, { start = 0, length = 0.08, volume = 0.04 } = {}): void {
  // A browser allows sound only once the person has done something.
  if (!state.hasSound || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  void context.resume();
  const semitones = 12 * Math.floor(note / SCALE.length) + (SCALE.at(note % SCALE.length) ?? 0);
  const wave = new OscillatorNode(context, { frequency: 261.6 * 2 ** (semitones / 12) });
  const [loudness, at] = [new GainNode(context, { gain: 0 }), context.currentTime + start];
  loudness.gain.setValueAtTime(0, at).linearRampToValueAtTime(volume, at + 0.008).exponentialRampToValueAtTime(0.0001, at + length);
  wave.connect(loudness).connect(context.destination);
  wave.start(at);
  wave.stop(at + length);
}

function tune(notes: number[], volume: number): void {
  notes.forEach((note, index) => tone(note, { start: 0.09 * index, length: 0.4, volume }));
}

export const sounds = {
  steer: (): void => tone(7, { length: 0.04, volume: 0.015 }),
  land: (): void => tone(-1, { start: 0.15, length: 0.12 }),
  /** Each link is one note higher. */
  pop: (link: number): void => tune([Math.min(link, 14) + 2, Math.min(link, 14) + 4], 0.05),
  win: (): void => tune([5, 7, 8, 10], 0.06),
  miss: (): void => tune([1, -1], 0.03),
};
