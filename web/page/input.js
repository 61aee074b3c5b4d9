// Stops the browser from handling input that is meant for the game, and works around gaps in winit.

/** A notch of the wheel is about 100, and a trackpad reports a pinch in much smaller steps. */
const LARGEST_PINCH_STEP = 20;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {(factor: number) => void} onPinch
 */
export function claimInput(canvas, onPinch) {
  // `touch-action` alone leaves iOS its magnifier and pinch, and lets a tap's late click land on a
  // dialog that the tap has just opened.
  for (const type of ["touchstart", "touchend", "gesturestart", "contextmenu"]) {
    canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault(), {
      passive: false,
    });
  }
  canvas.addEventListener("pointerdown", () => canvas.focus());
  takePenForFinger(canvas);
  watchTrackpad(canvas, onPinch);
  // If `getCoalescedEvents` exists, winit reads moves only from it, and in older Firefox for Android
  // it is empty. The game needs only the last move of a frame, which is the event itself.
  Reflect.deleteProperty(PointerEvent.prototype, "getCoalescedEvents");
}

/**
 * Reports a pen as a touch. winit would treat it as a mouse, and miss that its drag was cancelled.
 * @param {HTMLCanvasElement} canvas
 */
function takePenForFinger(canvas) {
  /** @param {PointerEvent} event */
  const rename = (event) => {
    if (event.pointerType !== "pen" || event.target !== canvas) return;
    Object.defineProperty(event, "pointerType", { value: "touch" });
  };
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    addEventListener(type, rename, { capture: true });
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {(factor: number) => void} onPinch
 */
function watchTrackpad(canvas, onPinch) {
  // Chrome and Firefox report a pinch as the wheel with Ctrl, and would zoom the page for either.
  /** @param {WheelEvent} event */
  const wheel = (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    const step = Math.max(-LARGEST_PINCH_STEP, Math.min(event.deltaY, LARGEST_PINCH_STEP));
    onPinch(Math.exp(-step / 100));
  };
  canvas.addEventListener("wheel", wheel, { capture: true, passive: false });

  // Safari has events of its own. It sends them for fingers too, whose pinch the game detects itself.
  let [scale, fingers] = [1, 0];
  for (const type of /** @type {const} */ (["touchstart", "touchend", "touchcancel"])) {
    canvas.addEventListener(type, ({ touches }) => (fingers = touches.length));
  }
  canvas.addEventListener("gesturestart", () => (scale = 1));
  canvas.addEventListener("gesturechange", (event) => {
    event.preventDefault();
    const now = /** @type {Event & {scale: number}} */ (event).scale;
    if (fingers === 0) onPinch(now / scale);
    scale = now;
  });
}
