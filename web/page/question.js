// Typing a line of text for the game.

import { LINE } from "./dialog.js";
import { element } from "./dom.js";

/**
 * @param {import("./dialog.js").Dialog} dialog
 * @param {import("./download.js").Notify} notify
 */
export function questions(dialog, notify) {
  // iOS's numeric keypad has no minus sign.
  const sign = element("dialog-sign", HTMLButtonElement);
  // Otherwise the field would lose the focus, and the on-screen keyboard would close.
  sign.onmousedown = (event) => event.preventDefault();
  sign.onclick = () => {
    const number = LINE.value.trim();
    LINE.value = /^[-−]/.test(number) ? number.slice(1) : `-${number}`;
    LINE.focus();
  };

  /**
   * Asks for a line of text. The game gets exactly one "answered" event, which has no text unless the
   * player confirmed.
   * @param {string} title
   * @param {string} value
   * @param {boolean} isNumber
   * @param {string} labels
   */
  function ask(title, value, isNumber, labels) {
    const [cancel, label] = labels.split("\n");
    /** @type {string | undefined} */
    let answer;
    const press = () => {
      answer = LINE.value;
      dialog.close();
    };
    Object.assign(LINE, { value, inputMode: isNumber ? "decimal" : "text" });
    const onClose = () => notify("answered", answer);
    dialog.open({ title, field: LINE, cancel, confirm: { label, press }, onClose });
  }

  return { ask };
}
