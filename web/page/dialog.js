// The page's one dialog. Keyboards, clipboards, downloads and file pickers all need real elements
// and real clicks, which the game's canvas cannot give.

import { element } from "./dom.js";

/**
 * @typedef {object} Form
 * @property {string} title
 * @property {string} [note]
 * @property {HTMLInputElement | HTMLTextAreaElement} [field] `LINE` or `BOX`.
 * @property {string} cancel
 * @property {Button} confirm
 * @property {Button} [other]
 * @property {() => void} [onClose] Called once, however it closes.
 */

/** @typedef {{label: string, press: () => void}} Button */

/** For a few words or a number. */
export const LINE = element("dialog-line", HTMLInputElement);
/** For a link, which may come wrapped over lines. */
export const BOX = element("dialog-box", HTMLTextAreaElement);

export class Dialog {
  #dialog = element("dialog", HTMLDialogElement);
  /** @type {Form | undefined} */
  #form;
  #onToggle;

  /** @param {() => void} onToggle Called when the dialog has opened or closed. */
  constructor(onToggle) {
    this.#onToggle = onToggle;
    // This event comes late, when the next form may already be showing.
    this.#dialog.onclose = () => this.#dialog.open || this.close();
    element("dialog-cancel", HTMLButtonElement).onclick = () => this.close();
    element("dialog-other", HTMLButtonElement).onclick = () => this.#form?.other?.press();
    element("dialog-form", HTMLFormElement).onsubmit = (event) => {
      event.preventDefault();
      this.#form?.confirm.press();
    };
    BOX.onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      this.#form?.confirm.press();
    };
    this.#keepKeysFromGame();
    this.#keepClearOfKeyboard();
  }

  /** What is showing, if anything. */
  get form() {
    return this.#form;
  }

  /** @param {Form} form Replaces any form that is showing. */
  open(form) {
    this.#form?.onClose?.();
    this.#form = form;
    const { title, note, field, cancel, confirm, other } = form;
    const words = { title, note, cancel, confirm: confirm.label, other: other?.label };
    for (const [part, text] of Object.entries(words)) say(part, text);
    for (const each of [LINE, BOX]) each.hidden = each !== field;
    this.#dialog.classList.toggle("typing", !!field && !field.readOnly);
    if (!this.#dialog.open) this.#dialog.showModal();
    (field ?? element("dialog-confirm", HTMLElement)).focus();
    field?.select();
    field?.scrollTo(0, 0);
    this.#onToggle();
  }

  /** @param {unknown} error Why a button did nothing. */
  explain(error) {
    say("note", String(error));
  }

  close() {
    const form = this.#form;
    if (!form) return;
    this.#form = undefined;
    this.#dialog.close();
    element("game", HTMLCanvasElement).focus();
    form.onClose?.();
    this.#onToggle();
  }

  /** Hides from the game the key that closed the dialog, which is still down when the canvas regains focus. */
  #keepKeysFromGame() {
    /** @type {Set<string>} */
    const held = new Set();
    /** @param {KeyboardEvent} event */
    const guard = (event) => {
      if (event.type === "keydown" && !event.repeat) {
        held[this.#dialog.open ? "add" : "delete"](event.code);
      }
      if (!this.#dialog.open && held.has(event.code)) event.stopPropagation();
    };
    addEventListener("keydown", guard, { capture: true });
    addEventListener("keyup", guard, { capture: true });
  }

  /** A phone's keyboard covers the page without resizing it. */
  #keepClearOfKeyboard() {
    const viewport = globalThis.visualViewport;
    viewport?.addEventListener("resize", () => {
      this.#dialog.style.setProperty("--visible-height", `${viewport.height}px`);
    });
  }
}

/**
 * @param {string} part
 * @param {string | undefined} text
 */
function say(part, text) {
  Object.assign(element(`dialog-${part}`, HTMLElement), { textContent: text, hidden: !text });
}
