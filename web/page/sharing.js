// Links by way of the share sheet and the clipboard.

import { BOX } from "./dialog.js";

/**
 * @param {import("./dialog.js").Dialog} dialog
 * @param {import("./download.js").Notify} notify
 */
export function sharing(dialog, notify) {
  /**
   * Safari shares and copies only inside a click, which a button drawn by the game is not. So a
   * refusal leads to real buttons.
   * @param {string} title
   * @param {string} url
   * @param {string} labels
   */
  function share(title, url, labels) {
    const [cancel, shareLabel, copyLabel] = labels.split("\n");
    const hasSheet = "share" in navigator;
    const send = () =>
      navigator.share({ title, url }).catch((error) => {
        // The player closed the sheet.
        if (error.name !== "AbortError") throw error;
      });
    const copy = async () => {
      await navigator.clipboard.writeText(url);
      notify("copied");
    };
    // Plain HTTP and some frames allow only the old way.
    const copySelection = (/** @type {unknown} */ refusal) => {
      BOX.select();
      if (!document.execCommand("copy")) throw refusal;
      notify("copied");
    };
    /** @type {(label: string, act: () => Promise<void>) => import("./dialog.js").Button} */
    const button = (label, act) => ({
      label,
      press: () =>
        act().then(
          () => dialog.form === form && dialog.close(),
          (error) => dialog.form === form && dialog.explain(error),
        ),
    });
    const copyButton = button(copyLabel, () => copy().catch(copySelection));
    const [confirm, other] = hasSheet ? [button(shareLabel, send), copyButton] : [copyButton];
    const form = { title, field: BOX, cancel, confirm, other };

    (hasSheet ? send() : copy()).catch(() => {
      Object.assign(BOX, { value: url, readOnly: true });
      dialog.open(form);
    });
  }

  /** @param {string} labels */
  async function paste(labels) {
    const [cancel, label, note, title] = labels.split("\n");
    const press = () => {
      if (!BOX.value.trim()) return BOX.focus();
      dialog.close();
      notify("received", BOX.value);
    };
    const form = { title, note, field: BOX, cancel, confirm: { label, press } };
    Object.assign(BOX, { value: "", readOnly: false });
    dialog.open(form);

    const copied = await readIfPermitted().catch(() => "");
    if (!copied || BOX.value || dialog.form !== form) return;
    BOX.value = copied;
    BOX.select();
  }

  return { share, paste };
}

/** Never makes the browser ask. Those that know no such permission reject. */
async function readIfPermitted() {
  const name = /** @type {PermissionName} */ ("clipboard-read");
  const { state } = await navigator.permissions.query({ name });
  return state === "granted" ? navigator.clipboard.readText() : "";
}
