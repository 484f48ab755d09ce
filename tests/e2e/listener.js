// Has the page's own player play each sound into an offline context, one after another, and
// measures what comes out. Each is played three times at its lowest pitch, and three at its highest.
async (names) => {
  const [RATE, SLOT, PLAYS] = [48000, 2.5, 6];
  const context = new OfflineAudioContext(1, RATE * SLOT * PLAYS * names.length, RATE);
  Object.defineProperties(context, {
    state: { value: "running" },
    resume: { value: async () => {} },
  });
  window.AudioContext = new Proxy(Object, { construct: () => context });
  const { start } = AudioBufferSourceNode.prototype;
  let slot = 0;
  AudioBufferSourceNode.prototype.start = function (_, ...part) {
    start.call(this, slot * SLOT, ...part);
  };

  const { app } = JSON.parse(document.getElementById("release").textContent);
  const player = await import(new URL(app, location.href));
  player.wakeSound();
  await player.playSound(names[0], 0); // which waits for the download
  for (const name of names) {
    for (let play = 0; play < PLAYS; play++, slot++) {
      const luck = [play < PLAYS / 2 ? 0 : 0.999, 0];
      Math.random = () => luck.shift();
      await player.playSound(name, 1);
    }
  }
  const heard = (await context.startRendering()).getChannelData(0);

  // The two filters and the momentary loudness of ITU-R BS.1770, as it gives them for 48 kHz.
  const filter = (x, b0, b1, b2, a1, a2) => {
    const y = new Float64Array(x.length);
    for (let i = 2; i < x.length; i++) {
      y[i] = b0 * x[i] + b1 * x[i - 1] + b2 * x[i - 2] - a1 * y[i - 1] - a2 * y[i - 2];
    }
    return y;
  };
  const measure = (x) => {
    const head = filter(x, 1.53512486, -2.69169619, 1.19839281, -1.69065929, 0.73248077);
    const weighted = filter(head, 1, -2, 1, -1.99004745, 0.99007225);
    const sums = [0];
    for (const one of weighted) sums.push(sums.at(-1) + one * one);
    const window = 0.4 * RATE;
    const most = sums.slice(window).reduce((top, sum, i) => Math.max(top, sum - sums[i]), 0);
    const end = x.findLastIndex((one) => one !== 0);
    const peak = (part) => part.reduce((top, one) => Math.max(top, Math.abs(one)), 0);
    return {
      loudness: -0.691 + 10 * Math.log10(most / window),
      peak: peak(x),
      onset: x.findIndex((one) => Math.abs(one) > 0.01) / RATE,
      tail: peak(x.subarray(end - 0.005 * RATE)),
    };
  };
  const played = (n) => measure(heard.subarray(n * SLOT * RATE, (n + 1) * SLOT * RATE));
  return names.map((_, n) => Array.from({ length: PLAYS }, (_, play) => played(n * PLAYS + play)));
};
