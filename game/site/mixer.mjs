// node mixer.mjs: mixes every take of every recipe, evenly loud, into one MP3. Prints a JSON object:
// `mp3` in base64, and `takes`, which gives each sound's starts and lengths in seconds.
import { createMp3Encoder } from "wasm-media-encoders";
import { RATE, wave } from "./instruments.mjs";
import { RECIPES } from "./recipes.mjs";

const LOUDNESS = -23; // LUFS, in the loudest 400 ms
const CEILING = 0.6; // which leaves room for the codec, and for two sounds at once
const LATE = 0.04; // an MP3 begins up to so many seconds late, by the decoder
const GAP = 0.06; // after each take
// Biquads at RATE, as b0, b1, b2, a1, a2. The first two keep to what a tablet's speaker can play.
const ABOVE_120_HZ = [0.987983, -1.975966, 0.987983, -1.975822, 0.976111];
const BELOW_10_KHZ = [0.25138, 0.50276, 0.25138, -0.171241, 0.176761];
const K_WEIGHTING = [
  [1.530841, -2.65098, 1.169079, -1.663655, 0.712595],
  [1, -2, 1, -1.98917, 0.989199],
]; // of ITU-R BS.1770

function filtered(samples, [b0, b1, b2, a1, a2]) {
  let [next, later] = [0, 0];
  return samples.map((x) => {
    const y = b0 * x + next;
    next = b1 * x - a1 * y + later;
    later = b2 * x - a2 * y;
    return y;
  });
}

function loudness(samples) {
  const [weighted, span] = [K_WEIGHTING.reduce(filtered, samples), 0.4 * RATE];
  let [energy, most] = [0, 0];
  weighted.forEach((one, i) => {
    energy += one ** 2 - (weighted[i - span] ?? 0) ** 2;
    most = Math.max(most, energy);
  });
  return 10 * Math.log10(most / span) - 0.691;
}

/** To round a click off under the ceiling makes it quieter, so this takes a few rounds. */
function levelled(samples) {
  let [gain, result] = [1, samples];
  for (let round = 0; round < 5; round++) {
    gain *= 10 ** ((LOUDNESS - loudness(result)) / 20);
    result = samples.map((one) => CEILING * Math.tanh((one * gain) / CEILING));
  }
  return result;
}

async function mixed(seconds, layers) {
  const sum = wave(seconds, () => 0);
  for (const [at, strength, samples] of layers) {
    const rest = sum.subarray(at * RATE);
    (await samples).subarray(0, rest.length).forEach((one, i) => {
      rest[i] += strength * one;
    });
  }
  const heard = [ABOVE_120_HZ, BELOW_10_KHZ].reduce(filtered, sum);
  const fade = (t) => Math.min(1, (seconds - t) / (0.35 * seconds)) ** 2;
  return levelled(wave(seconds + GAP, (t, i) => (i < heard.length ? heard[i] * fade(t) : 0)));
}

const encoder = await createMp3Encoder();
encoder.configure({ sampleRate: RATE, outputSampleRate: 32000, channels: 1, bitrate: 64 });
const [frames, takes] = [[], {}];
let start = 0;
for (const [name, recipe] of Object.entries(RECIPES)) {
  takes[name] = [];
  for (let take = 0; take < recipe.takes; take++) {
    const samples = await mixed(recipe.seconds, recipe.layers(take));
    frames.push(Buffer.from(encoder.encode([samples]))); // a copy: the encoder reuses its own
    takes[name].push([start, recipe.seconds + LATE].map((time) => Number(time.toFixed(2))));
    start += samples.length / RATE;
  }
}
const mp3 = Buffer.concat([...frames, encoder.finalize()]).toString("base64");
process.stdout.write(JSON.stringify({ mp3, takes }));
