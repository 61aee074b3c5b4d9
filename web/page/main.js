// Starts the game, and connects it to the page. Its side is crates/game/src/platform/web/.

import { address, Links } from "./address.js";
import { lift, showFailure, showProgress } from "./curtain.js";
import { canTick, language, tick, today, watchDate } from "./device.js";
import { Dialog } from "./dialog.js";
import { element } from "./dom.js";
import { download } from "./download.js";
import { Elements } from "./elements.js";
import { claimInput } from "./input.js";
import { keeping } from "./keeping.js";
import { drawLine, measureLine } from "./lettering.js";
import { questions } from "./question.js";
import { isControlFlow, reloadOnce, startProbation, watchCrashes } from "./recovery.js";
import { fitScreen, longestSide } from "./screen.js";
import { sharing } from "./sharing.js";
import { playSound, superviseSound } from "./sound.js";
import { read, remove, watchStorage, write } from "./storage.js";
import { Trail } from "./trail.js";
import { transfers } from "./transfer.js";

/** @typedef {import("./download.js").Game} Game */

const canvas = element("game", HTMLCanvasElement);

/** @type {(game: Game) => void} */
let onLoaded;
/** @type {Promise<Game>} */
const loaded = new Promise((resolve) => (onLoaded = resolve));
/**
 * Notices wait for the game to load, and never enter it in the middle of a call that it is making.
 * @type {import("./download.js").Notify}
 */
const notify = (...notice) => void loaded.then((game) => game.notify(...notice));

let gameDepth = 0;
const longest = longestSide();
const elements = new Elements((...action) => void loaded.then((game) => game.act(...action)));
const links = new Links();
const dialog = new Dialog(markDepth);
const trail = new Trail(
  () => (dialog.form ? dialog.close() : notify("back")),
  (isNewEntry) => links.follow(isNewEntry),
);

// Each `labels` that the game passes has a line for each of a dialog's words, with Cancel first.
Object.assign(globalThis, {
  conicGolf: {
    ...{ read, write, remove, ready, setDepth, tick, canTick, address, today, language, announce },
    ...{ playSound, measureLine, drawLine },
    showElements: elements.show.bind(elements),
    fail: crash,
    // Replaced by whoever wants to measure.
    noteFrame() {},
    ...keeping(notify),
    ...questions(dialog, notify),
    ...sharing(dialog, notify),
    ...transfers(dialog, notify),
  },
});

if ("WebAssembly" in globalThis && longest > 0) {
  superviseSound();
  download(canvas.dataset, showProgress).then(play, (error) => {
    const isTooNew = error instanceof WebAssembly.CompileError;
    showFailure(isTooNew ? "unsupported" : "download-failed", error);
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
    // A move in the history would cancel the reload.
    trail.whenStill(reloadOnce);
  });
  claimInput(canvas, (factor) => notify("pinched", String(factor)));
  fitScreen(longest, (insets) => notify("insets", insets));
  watchStorage(() => notify("storage"));
  watchDate(() => notify("date"));
  keepForOffline();
  try {
    game.start();
  } catch (error) {
    if (!isControlFlow(error)) crash(error);
  }
}

function ready() {
  if (!lift()) return;
  canvas.focus();
  startProbation();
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

/** The dialog is a level of its own, above the game's. */
function markDepth() {
  trail.setDepth(gameDepth + Number(!!dialog.form));
}

/** @param {unknown} cause */
function crash(cause) {
  stop("crashed", cause);
}

/** @type {typeof showFailure} */
function stop(failure, cause) {
  showFailure(failure, cause);
  links.close();
  dialog.close();
}

/** Called once the game is in the browser's cache, so the worker need not download it again. */
function keepForOffline() {
  // Plain HTTP and some private windows allow no worker. The game still plays there, online.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}
