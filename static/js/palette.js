// Our pages are flat colours with soft edges. With a palette they deflate to a fraction of a JPEG
// of like sharpness, and the paper stays white.
const MOST_COLOURS = 256;
const NEAR = 14 ** 2; // a colour this near to a commoner one is taken for it
const FLAT = 20000; // dots, from which a colour is kept exactly
const BAND = 256; // rows that are read at a time, between which the page can answer a tap

/** A canvas as a list of [red, green, blue], and an index into that for each dot. */
export async function indexed(canvas) {
  const { width, height } = canvas;
  const runs = []; // a colour, and how many dots in a row have it
  for (let top = 0; top < height; top += BAND) {
    const band = canvas.getContext("2d").getImageData(0, top, width, Math.min(BAND, height - top));
    // Each row begins with paper. A canvas that is short of memory, or that the browser keeps
    // from being read, gives something else and no error.
    if (band.data.subarray(0, 4).some((part) => part < 250)) throw Error("The page is not drawn.");
    addRuns(runs, new Int32Array(band.data.buffer));
    // A hidden page has no taps to answer, and its timers wait a second or more.
    if (!document.hidden) await new Promise((resume) => setTimeout(resume));
  }
  const [palette, indices] = chosen(runs);
  const pixels = new Uint8Array(width * height);
  let end = 0;
  for (const [colour, length] of runs) {
    pixels.fill(indices.get(colour), end, end + length);
    end += length;
  }
  return { palette, pixels };
}

function addRuns(runs, dots) {
  for (let start = 0, end = 0; start < dots.length; start = end) {
    const colour = dots[start];
    while (end < dots.length && dots[end] === colour) end++;
    runs.push([colour & 0xffffff, end - start]);
  }
}

/** The commonest colours first. Also gives the index that stands for each colour. */
function chosen(runs) {
  const areas = new Map();
  for (const [colour, length] of runs) areas.set(colour, (areas.get(colour) ?? 0) + length);
  const palette = [];
  const indices = new Map();
  for (const [colour, area] of [...areas].sort((one, other) => other[1] - one[1])) {
    const rgb = [colour & 255, (colour >> 8) & 255, colour >> 16];
    const [index, distance] = nearest(palette, rgb);
    const isNew = palette.length < MOST_COLOURS && (distance > NEAR || area >= FLAT);
    indices.set(colour, isNew ? palette.push(rgb) - 1 : index);
  }
  return [palette, indices];
}

function nearest(palette, [red, green, blue]) {
  let found = [0, Infinity];
  palette.forEach((one, index) => {
    const distance = (one[0] - red) ** 2 + (one[1] - green) ** 2 + (one[2] - blue) ** 2;
    if (distance < found[1]) found = [index, distance];
  });
  return found;
}
