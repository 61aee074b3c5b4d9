// Functions that run in the page, in any browser.

/** Lets `left` milliseconds pass on the game's clock, which falls behind when frames are slow. */
export async function passTime(left) {
  const LONGEST_FRAME_MS = 100;
  const frame = () => new Promise(requestAnimationFrame);
  for (let last = await frame(); left > 0; ) {
    const now = await frame();
    left -= Math.min(now - last, LONGEST_FRAME_MS);
    last = now;
  }
}

/** Where a point of the board is on the page. The board spans x 14 to 86, and y 10 to 130. */
export function placeOnBoard([x, y]) {
  const box = document.querySelector("[role=figure]")?.getBoundingClientRect();
  if (!box) return undefined;
  const [across, down] = [(x - 14) / 72, (y - 10) / 120];
  // A board that is turned has its top to the right.
  const [right, below] = box.width > box.height ? [1 - down, across] : [across, down];
  return [box.x + right * box.width, box.y + below * box.height];
}

/** The running game's `transcript()`: its engine's results on every built-in level. */
export async function transcript() {
  const { script } = document.querySelector("canvas").dataset;
  return (await import(new URL(script, location.href))).transcript();
}
