// The device's screen, fingers, vibrator, language and calendar.

import { element } from "./dom.js";

const TICK_MS = 8;
/** How often the date is looked at. A timer for midnight would be wrong once the device has slept. */
const DATE_POLL_MS = 1000;

export function canRunGame() {
  return "WebAssembly" in globalThis && !!document.createElement("canvas").getContext("webgl2");
}

/** Desktop browsers have `vibrate` too, and nothing to shake. */
export function canTick() {
  return "vibrate" in navigator && navigator.maxTouchPoints > 0;
}

export function tick() {
  // Before the first whole tap, Chrome refuses and logs an error.
  if (canTick() && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate(TICK_MS);
}

export function language() {
  return navigator.language;
}

/** The local date, as the digits YYYYMMDD. */
export function today() {
  const now = new Date();
  return now.getFullYear() * 10_000 + (now.getMonth() + 1) * 100 + now.getDate();
}

/** @param {() => void} onChange */
export function watchDate(onChange) {
  let date = today();
  setInterval(() => {
    if (date !== today()) onChange();
    date = today();
  }, DATE_POLL_MS);
}

/** @param {(insets: string) => void} onChange Given "top right bottom left", now and on change. */
export function watchInsets(onChange) {
  const probe = element("safe-area", HTMLElement);
  const report = () => {
    const { paddingTop, paddingRight, paddingBottom, paddingLeft } = getComputedStyle(probe);
    onChange([paddingTop, paddingRight, paddingBottom, paddingLeft].map(parseFloat).join(" "));
  };
  report();
  new ResizeObserver(report).observe(probe, { box: "border-box" });
  // A half turn moves the notch and changes no size.
  screen.orientation?.addEventListener("change", () => requestAnimationFrame(report));
}

/**
 * Keeps the browser from acting on what is meant for the game.
 * @param {HTMLCanvasElement} canvas
 */
export function claimInput(canvas) {
  // `touch-action` alone leaves iOS its magnifier and pinch, and lets a tap's late click land on a
  // dialog that the tap has just opened.
  for (const type of ["touchstart", "touchend", "gesturestart", "contextmenu"]) {
    canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault(), {
      passive: false,
    });
  }
  canvas.addEventListener("pointerdown", () => canvas.focus());
  // The game has a use for Tab, and the page has nothing else to focus.
  canvas.addEventListener("keydown", (event) => event.key === "Tab" && event.preventDefault());
}
