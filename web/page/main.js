// Starts the game, and connects it to the page. The game's side is crates/game/src/platform/web/.

import { address, Links } from "./address.js";
import { canTick, languages, tick, today, watchDate } from "./device.js";
import { Dialog } from "./dialog.js";
import { element } from "./dom.js";
import { download } from "./download.js";
import { Elements } from "./elements.js";
import { HistorySync } from "./history.js";
import { claimInput } from "./input.js";
import { installation } from "./install.js";
import { drawLine, measureLine } from "./lettering.js";
import { hideLoadingScreen, showFailure, showProgress } from "./loading-screen.js";
import { questions } from "./question.js";
import { isControlFlow, reloadOnce, allowReloadLater, watchCrashes } from "./recovery.js";
import { fitScreen, longestSide } from "./screen.js";
import { sharing } from "./sharing.js";
import { loopMusic, playSound, stopMusic, superviseSound } from "./sound.js";
import { read, remove, watchStorage, write } from "./storage.js";
import { transfers } from "./transfer.js";

/** @typedef {import("./download.js").Game} Game */

const canvas = element("game", HTMLCanvasElement);

/** @type {(game: Game) => void} */
let onLoaded;
/** @type {Promise<Game>} */
const loaded = new Promise((resolve) => (onLoaded = resolve));
/**
 * Sends the game an event once it has loaded. Delivery is asynchronous, so the wasm is never
 * re-entered while it is calling the page.
 * @type {import("./download.js").Notify}
 */
const notify = (...event) => void loaded.then((game) => game.notify(...event));

let gameDepth = 0;
const longest = longestSide();
const elements = new Elements((...action) => void loaded.then((game) => game.act(...action)));
const links = new Links();
const dialog = new Dialog(markDepth);
const historySync = new HistorySync(
  () => (dialog.form ? dialog.close() : notify("back")),
  (isNewEntry) => links.follow(isNewEntry),
);

// The functions that the game calls. A `labels` argument holds a dialog's texts, one to a line, with
// the Cancel button's first.
Object.assign(globalThis, {
  conicGolf: {
    ...{ read, write, remove, ready, setDepth, tick, canTick, address, today, languages, announce },
    ...{ playSound, loopMusic, stopMusic, measureLine, drawLine },
    showElements: elements.show.bind(elements),
    fail: crash,
    // A hook for tests and benchmarks, which replace it to observe frames.
    noteFrame() {},
    ...installation(notify),
    ...questions(dialog, notify),
    ...sharing(dialog, notify),
    ...transfers(dialog, notify),
  },
});

if ("WebAssembly" in globalThis && longest > 0) {
  superviseSound();
  download(canvas.dataset, showProgress).then(play, (error) => {
    // Most likely it lacks WebAssembly's vector instructions.
    const isTooOld = error instanceof WebAssembly.CompileError;
    showFailure(isTooOld ? "too-old" : "download-failed", error);
  });
} else {
  showFailure("unsupported");
}

/** @param {Game} game */
function play(game) {
  onLoaded(game);
  watchCrashes(canvas.dataset.script ?? "", crash);
  canvas.addEventListener("webglcontextlost", () => {
    stop("graphics-lost");
    // A pending `history.go` would cancel the reload.
    historySync.whenIdle(reloadOnce);
  });
  claimInput(canvas, (factor) => notify("pinched", String(factor)));
  fitScreen(longest, (insets) => notify("insets", insets));
  watchStorage(() => notify("storage"));
  watchDate(() => notify("date"));
  registerServiceWorker();
  try {
    game.start();
  } catch (error) {
    if (!isControlFlow(error)) crash(error);
  }
}

function ready() {
  if (!hideLoadingScreen()) return;
  canvas.focus();
  allowReloadLater();
  links.open((link) => {
    dialog.close();
    notify("received", link);
  });
}

/** @param {string} words What a screen reader should say. */
function announce(words) {
  // A new node each time, so that the same result twice is said twice.
  element("announcer", HTMLElement).replaceChildren(words);
}

/** @param {number} depth */
function setDepth(depth) {
  gameDepth = depth;
  markDepth();
}

/** An open dialog adds one to the depth, so that Back closes it. */
function markDepth() {
  historySync.setDepth(gameDepth + Number(!!dialog.form));
}

/** @param {unknown} error */
function crash(error) {
  stop("crashed", error);
}

/** @type {typeof showFailure} */
function stop(failure, error) {
  showFailure(failure, error);
  links.close();
  dialog.close();
}

/** Called once the game is in the browser's cache, so the worker need not download it again. */
function registerServiceWorker() {
  // Plain HTTP and some private windows allow no worker. The game still plays there, online.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}
