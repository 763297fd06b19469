// Making things fit, since nobody at a party will scroll. Each try costs a layout, so there are few.
const STEP = 0.9;

export const overflows = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;

// Lowers the box's `--fit`, which its sizes are multiplied by. Says whether that was enough.
export function shrinkToFit(box, smallest, tooBig = () => overflows(box)) {
  for (let fit = 1; ; fit = Math.max(fit * STEP, smallest)) {
    box.style.setProperty("--fit", fit);
    if (!tooBig()) return true;
    if (fit === smallest) return false;
  }
}

// The width of the largest cards of which so many go into a box, in rows, with a tenth of a card between them.
export function cardWidth(count, { width, height }) {
  let best = 0;
  for (let rows = 1; rows <= count; rows++) {
    const across = Math.ceil(count / rows);
    best = Math.max(best, Math.min(width / (1.1 * across - 0.1), height / (1.5 * rows - 0.1)));
  }
  return Math.floor(best - 0.1);
}
