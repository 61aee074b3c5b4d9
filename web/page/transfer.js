// Export, import, and whatever is pasted or dropped on the page. Safari downloads and picks files only
// in a DOM click handler, which the game's drawn buttons are not, so both go through the dialog.

import { element } from "./dom.js";

/** No save or level comes near this size, so a larger file is something else. */
const LARGEST_IMPORT = 8 << 20;
/** Long enough for a browser to ask where a download should go. */
const DOWNLOAD_LIFE_MS = 60_000;

/**
 * @param {import("./dialog.js").Dialog} dialog
 * @param {import("./download.js").Notify} notify
 */
export function transfers(dialog, notify) {
  const picker = element("file", HTMLInputElement);
  picker.onchange = () => {
    const file = picker.files?.[0];
    // Otherwise choosing the same file again would fire no `change` event.
    picker.value = "";
    if (file) receiveFile(file);
  };
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());

  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  function receive(event, data) {
    const [file, text] = [data?.files[0], data?.getData("text/plain")];
    // While the dialog is open, text is meant for its field.
    if (dialog.form?.field && (event.type === "paste" || !file)) return;
    event.preventDefault();
    if (file) {
      receiveFile(file);
    } else if (text) {
      dialog.close();
      notify("received", text);
    }
  }

  /** @param {File} file */
  function receiveFile(file) {
    dialog.close();
    if (file.size > LARGEST_IMPORT) return notify("failed", picker.dataset.tooLarge);
    // The game turns bytes into text, in the same way on every platform.
    file.arrayBuffer().then(
      (bytes) => notify("file", file.name, new Uint8Array(bytes)),
      (error) => notify("failed", `${file.name}: ${error}`),
    );
  }

  /**
   * @param {string} name
   * @param {string} text
   * @param {string} labels
   */
  function exportFile(name, text, labels) {
    const [cancel, label, note] = labels.split("\n");
    const press = () => {
      // As text/plain, some browsers would add ".txt" to the name.
      const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
      dialog.close();
      notify("exported", name);
    };
    dialog.open({ title: name, note, cancel, confirm: { label, press } });
  }

  /** @param {string} labels */
  function importFile(labels) {
    const [cancel, label, note, title] = labels.split("\n");
    dialog.open({ title, note, cancel, confirm: { label, press: () => picker.click() } });
  }

  return { exportFile, importFile };
}
