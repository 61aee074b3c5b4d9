// Sharing and pasting links and progress, through the share sheet and the clipboard.

import { BOX } from "./dialog.js";

/**
 * @param {import("./dialog.js").Dialog} dialog
 * @param {import("./download.js").Notify} notify
 */
export function sharing(dialog, notify) {
  /**
   * Safari shares and copies only in a DOM click handler, and the game's buttons are only drawn on the
   * canvas. So if the first of `ways` fails, the dialog offers them all as real buttons.
   * @param {string} title
   * @param {string} text
   * @param {string} cancel
   * @param {{label: string, act: () => Promise<void>}[]} ways
   */
  function offer(title, text, cancel, ways) {
    const [confirm, other] = ways.map(({ label, act }) => ({
      label,
      press: () =>
        act().then(
          () => dialog.form === form && dialog.close(),
          (error) => dialog.form === form && dialog.explain(error),
        ),
    }));
    /** @type {import("./dialog.js").Form} */
    const form = { title, field: BOX, cancel, confirm, other };
    ways[0].act().catch(() => {
      Object.assign(BOX, { value: text, readOnly: true });
      dialog.open(form);
    });
  }

  /**
   * @param {string} text
   * @param {"copied" | "progress-copied"} event
   */
  async function copy(text, event) {
    try {
      await navigator.clipboard.writeText(text);
    } catch (error) {
      // Plain HTTP and some frames allow only `execCommand`, which needs the dialog's field.
      if (dialog.form?.field !== BOX) throw error;
      BOX.select();
      if (!document.execCommand("copy")) throw error;
    }
    notify(event);
  }

  /**
   * @param {string} title
   * @param {string} words They go before the link, and may be empty.
   * @param {string} url
   * @param {string} labels
   */
  function share(title, words, url, labels) {
    const [cancel, shareLabel, copyLabel] = labels.split("\n");
    const send = () =>
      navigator.share({ title, url, ...(words && { text: words }) }).catch((error) => {
        // The player closed the sheet.
        if (error.name !== "AbortError") throw error;
      });
    const sheet = "share" in navigator ? [{ label: shareLabel, act: send }] : [];
    const text = `${words}\n${url}`.trimStart();
    offer(title, text, cancel, [...sheet, { label: copyLabel, act: () => copy(text, "copied") }]);
  }

  /**
   * @param {string} progress
   * @param {string} labels
   */
  function copyProgress(progress, labels) {
    const [cancel, label] = labels.split("\n");
    offer(label, progress, cancel, [{ label, act: () => copy(progress, "progress-copied") }]);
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

  return { share, copyProgress, paste };
}

/** The clipboard's text, if it can be read without a prompt. Rejects in browsers that lack this permission. */
async function readIfPermitted() {
  const name = /** @type {PermissionName} */ ("clipboard-read");
  const { state } = await navigator.permissions.query({ name });
  return state === "granted" ? navigator.clipboard.readText() : "";
}
