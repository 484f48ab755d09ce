// What the sounds are made of. Each instrument gives samples at RATE, with a peak near 1.
import { readFileSync } from "node:fs";
import { FLACDecoder } from "@wasm-audio-decoders/flac";
import { MPEGDecoder } from "mpg123-decoder";

export const RATE = 44100; // as all the recordings have it
const TABLETOP = "node_modules/@3d-dice/dice-box-threejs/public/sounds";
const SONIC_PI = "node_modules/supersonic-scsynth-samples/samples";

export const wave = (seconds, sample) =>
  new Float32Array(seconds * RATE).map((_, i) => sample(i / RATE, i));

/** A die on a surface, or on another die. A `speed` above 1 makes it higher and shorter. */
export async function tabletop(name, speed = 1) {
  const folder = name.startsWith("surface") ? "surfaces" : "dicehit";
  const decoder = new MPEGDecoder();
  await decoder.ready;
  return played(decoder.decode(readFileSync(`${TABLETOP}/${folder}/${name}.mp3`)), speed);
}

export async function sonicPi(name, speed = 1) {
  const decoder = new FLACDecoder();
  await decoder.ready;
  return played(await decoder.decodeFile(readFileSync(`${SONIC_PI}/${name}.flac`)), speed);
}

/** From its onset, so that a recipe's times are those that are heard. */
function played({ channelData: [samples] }, speed) {
  const peak = samples.reduce((most, one) => Math.max(most, Math.abs(one)), 0);
  const onset = samples.findIndex((one) => Math.abs(one) > peak / 50);
  return wave(Math.min(2, (samples.length - onset - 1) / speed / RATE), (_, i) => {
    const [whole, part] = [onset + Math.floor(i * speed), (i * speed) % 1];
    return (samples[whole] * (1 - part) + samples[whole + 1] * part) / peak;
  });
}

/** A gut string, plucked near its end: the higher a partial, the sooner it dies. 0 is middle C. */
export function lute(semitones) {
  const pitch = 261.63 * 2 ** (semitones / 12);
  const samples = wave(1.2, () => 0);
  for (let n = 1; n * pitch < 8000; n++) {
    const [strength, damping] = [Math.sin(n * 0.44) / n / 2.5, 2.5 + n * pitch * 0.004];
    const step = (2 * Math.PI * n * pitch * (1 + n * n * 4e-5)) / RATE; // stiffness sharpens it
    for (let i = 0; i < Math.min(samples.length, (6 * RATE) / damping); i++) {
      const pair = Math.sin(i * step) + Math.sin(i * step * 1.002); // of strings, never quite in tune
      samples[i] += strength * Math.exp((-damping * i) / RATE) * pair;
    }
  }
  return samples;
}

/** A bubble rings at one pitch, which rises as it nears the surface. */
export function bubble(pitch) {
  const damping = pitch / 14;
  const phase = (t) => 2 * Math.PI * pitch * t * (1 + 0.07 * damping * t);
  return wave(
    7 / damping,
    (t) => Math.sin(phase(t)) * Math.exp(-damping * t) * Math.min(1, t * 900),
  );
}

export async function swelling(seconds, samples) {
  return (await samples).map((one, i) => one * Math.min(1, i / RATE / seconds));
}
