// Plays the takes that game/site/mixer.mjs has laid end to end in one file. Whatever fails here
// leaves silence, and nothing else.

const { file, takes } = JSON.parse(document.documentElement.dataset.sounds);
const MOST_CENTS = 60; // by which a take is played higher or lower
const TOO_LATE_MS = 250; // after which a sound would belong to something else

const lastTake = {};
let audio;
let recording; // a promise of it, or of nothing

/** An offline context needs no tap, so the first sound is ready in time. */
export function loadSounds() {
  recording ??= fetch(file)
    .then((response) => (response.ok ? response.arrayBuffer() : Promise.reject()))
    .then(
      (bytes) => new OfflineAudioContext(1, 1, 48000).decodeAudioData(bytes),
      () => {
        recording = undefined; // the next tap tries again
      },
    )
    .catch(() => {});
}

/** Browsers allow sound only once it has been started within a tap or a key. */
export function wakeSound() {
  try {
    audio ??= new AudioContext();
    audio.resume().catch(() => {});
    loadSounds();
  } catch {} // the device has no sound
}

/** Any but the last one. */
function nextTake(name) {
  const count = takes[name].length;
  lastTake[name] = ((lastTake[name] ?? 0) + 1 + Math.floor(Math.random() * (count - 1))) % count;
  return takes[name][lastTake[name]];
}

export async function playSound(name, gain) {
  const asked = performance.now();
  const [buffer] = await Promise.all([recording, audio?.resume().catch(() => {})]);
  if (!buffer || audio?.state !== "running" || performance.now() - asked > TOO_LATE_MS) return;
  const detune = (Math.random() * 2 - 1) * MOST_CENTS;
  const source = new AudioBufferSourceNode(audio, { buffer, detune });
  source.connect(new GainNode(audio, { gain })).connect(audio.destination);
  source.start(0, ...nextTake(name));
}
