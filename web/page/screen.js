// The size of the game's canvas, and the safe-area insets that notches and bars take from it.

import { element } from "./dom.js";

/** The longest side that the GPU can draw, in pixels, or 0 without WebGL2. */
export function longestSide() {
  const gl = document.createElement("canvas").getContext("webgl2");
  if (!gl) return 0;
  const side = Math.min(gl.getParameter(gl.MAX_TEXTURE_SIZE), gl.getParameter(gl.MAX_RENDERBUFFER_SIZE));
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return side;
}

/**
 * A phone that shows the "desktop site" can have more pixels than its GPU can draw. The game is then
 * given a smaller screen, which is stretched to fill the page.
 * @param {number} longest
 * @param {(insets: string) => void} onInsets Given "top right bottom left", now and on change.
 */
export function fitScreen(longest, onInsets) {
  const [stage, probe] = [element("stage", HTMLElement), element("safe-area", HTMLElement)];
  const fit = () => {
    const pixels = Math.max(stage.offsetWidth, stage.offsetHeight) * devicePixelRatio;
    // The margin is for rounding, in these sizes and in the browser's.
    const stretch = Math.max(1, pixels / (longest - 8));
    stage.style.setProperty("--stretch", String(stretch));
    const { paddingTop, paddingRight, paddingBottom, paddingLeft } = getComputedStyle(probe);
    const sides = [paddingTop, paddingRight, paddingBottom, paddingLeft];
    onInsets(sides.map((side) => parseFloat(side) / stretch).join(" "));
  };
  fit();
  // This event fires before winit's ResizeObserver sees the new size.
  addEventListener("resize", fit);
  new ResizeObserver(fit).observe(probe, { box: "border-box" });
  // Turning the phone by 180 degrees moves the notch without a resize event.
  screen.orientation?.addEventListener("change", () => requestAnimationFrame(fit));
}
