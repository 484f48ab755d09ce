const built = new Map(); // what the build drew, by the name of its set

/** Draws symbols over a set of the build's. Of two with one id, only the first is kept. */
export function draw(name, symbols) {
  const holder = document.getElementById(`art-${name}`);
  if (!built.has(name)) built.set(name, holder.innerHTML);
  holder.innerHTML = symbols + built.get(name);
  const seen = new Set();
  for (const shape of holder.querySelectorAll("[id]")) {
    if (seen.has(shape.id)) shape.remove();
    seen.add(shape.id);
  }
}
