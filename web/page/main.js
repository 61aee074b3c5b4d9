// Starts the game, and connects it to the page. Its side is crates/game/src/platform/web.rs.

import { lift, showFailure, showProgress } from "./curtain.js";
import { canRunGame, canTick, claimInput, tick, watchInsets } from "./device.js";
import { element } from "./dom.js";
import { download } from "./download.js";
import { isControlFlow, reloadOnce, startProbation, watchCrashes } from "./recovery.js";
import { superviseSound } from "./sound.js";
import { read, watchStorage, write } from "./storage.js";
import { Trail } from "./trail.js";
import { Transfer } from "./transfer.js";

const canvas = element("game", HTMLCanvasElement);

if (canRunGame()) {
  // Before the game's script runs, since that remembers which AudioContext it found.
  superviseSound();
  download(canvas.dataset, showProgress).then(play, (error) => {
    const isTooNew = error instanceof WebAssembly.CompileError;
    showFailure(isTooNew ? "unsupported" : "download-failed", error);
  });
} else {
  showFailure("unsupported");
}

/** @param {import("./download.js").Game} game */
function play({ start, notify }) {
  let gameDepth = 0;
  // The dialog is a level of its own, above the game's.
  const markDepth = () => trail.setDepth(gameDepth + Number(transfer.isOpen));
  const transfer = new Transfer(notify, markDepth);
  const trail = new Trail(() => (transfer.isOpen ? transfer.close() : notify("back")));

  /** @param {number} depth */
  const setDepth = (depth) => {
    gameDepth = depth;
    markDepth();
  };
  /** @param {unknown} cause */
  const crash = (cause) => {
    showFailure("crashed", cause);
    transfer.close();
  };

  Object.assign(globalThis, {
    conicGolf: {
      read,
      write,
      ready,
      setDepth,
      exportProgress: transfer.offerExport.bind(transfer),
      importProgress: transfer.offerImport.bind(transfer),
      tick,
      canTick,
      fail: crash,
    },
  });

  watchCrashes(canvas.dataset.script ?? "", crash);
  canvas.addEventListener("webglcontextlost", () => {
    showFailure("graphics-lost");
    reloadOnce();
  });
  claimInput(canvas);
  watchInsets((insets) => notify("insets", insets));
  watchStorage(() => notify("storage"));
  keepForOffline();
  try {
    start();
  } catch (error) {
    if (!isControlFlow(error)) crash(error);
  }
}

function ready() {
  lift();
  canvas.focus();
  startProbation();
}

/** Called once the game is in the browser's cache, so the worker need not download it again. */
function keepForOffline() {
  // Plain HTTP and some private windows allow no worker. The game still plays there, online.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}
