// Exporting and importing progress. Safari downloads and picks files only inside a click, which a
// button drawn by the game is not, so each goes through a real dialog.

import { element } from "./dom.js";

/** No save comes near this size, so a larger file is something else. */
const LARGEST_IMPORT = 8 << 20;
/** Long enough for a browser to ask where a download should go. */
const DOWNLOAD_LIFE_MS = 60_000;

export class Transfer {
  #dialog = element("dialog", HTMLDialogElement);
  #picker = element("file", HTMLInputElement);
  #notify;
  #onToggle;

  /**
   * @param {import("./download.js").Notify} notify
   * @param {() => void} onToggle Called when the dialog has opened or closed.
   */
  constructor(notify, onToggle) {
    this.#notify = notify;
    this.#onToggle = onToggle;
    this.#dialog.onclose = onToggle;
    this.#picker.onchange = () => this.#readChosenFile();
    element("dialog-cancel", HTMLButtonElement).onclick = () => this.close();
  }

  get isOpen() {
    return this.#dialog.open;
  }

  close() {
    this.#dialog.close();
  }

  /**
   * @param {string} fileName
   * @param {string} text
   * @param {string} labels
   */
  offerExport(fileName, text, labels) {
    this.#open(labels, () => {
      // As text/plain, some browsers would add ".txt" to the name.
      const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: fileName }).click();
      setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
      this.close();
      this.#notify("exported", fileName);
    });
  }

  /** @param {string} labels */
  offerImport(labels) {
    this.#open(labels, () => this.#picker.click());
  }

  /**
   * @param {string} labels A line each: the title, the explanation, confirm and cancel.
   * @param {() => void} onConfirm
   */
  #open(labels, onConfirm) {
    const lines = labels.split("\n");
    ["title", "note", "confirm", "cancel"].forEach((part, line) => {
      element(`dialog-${part}`, HTMLElement).textContent = lines[line];
    });
    element("dialog-confirm", HTMLButtonElement).onclick = onConfirm;
    if (!this.isOpen) this.#dialog.showModal();
    this.#onToggle();
  }

  async #readChosenFile() {
    const file = this.#picker.files?.[0];
    if (!file) return;
    // Or choosing the same file again would be no change.
    this.#picker.value = "";
    this.close();
    if (file.size > LARGEST_IMPORT) return this.#notify("failed", this.#picker.dataset.tooLarge);
    await file.text().then(
      (text) => this.#notify("imported", text),
      (error) => this.#notify("failed", String(error)),
    );
  }
}
