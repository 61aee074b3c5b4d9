// What the canvas shows, as real elements for screen readers and the keyboard. Each is invisible, lies
// over what it describes, and takes no pointer events.
// The game's side is crates/game/src/platform/web/elements.rs.

import { element } from "./dom.js";

/** @typedef {(id: string, action: "click" | "focus" | "set", value?: number) => void} Act */

/** @type {Record<string, [tag: string, attributes?: Record<string, string>]>} The HTML for each role. */
const KINDS = {
  button: ["button"],
  switch: ["button", { role: "switch" }],
  tab: ["button", { role: "tab" }],
  slider: ["input", { type: "range" }],
  heading: ["h2"],
  figure: ["div", { role: "figure", "aria-live": "polite" }],
  text: ["p"],
};
/** @type {Record<string, string | undefined>} The attribute that a role's state goes into. */
const STATES = { button: "aria-disabled", switch: "aria-checked", tab: "aria-selected" };
const SLIDER_KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End"];

export class Elements {
  #canvas = element("game", HTMLCanvasElement);
  #layer = element("elements", HTMLElement);
  /** @type {Map<string, HTMLElement>} The current elements: controls by id, and others by role and text. */
  #known = new Map();
  /** @type {WeakMap<Element, string>} The line that each element was last made from. */
  #lines = new WeakMap();
  /** The id that has the focus in the game. */
  #focus = "";
  /** The id that has taken the page's focus, until the game has followed. */
  #awaited = "";

  /** @param {Act} act */
  constructor(act) {
    /** @type {(type: string, handle: (id: string, target: HTMLElement) => void) => void} */
    const on = (type, handle) =>
      this.#layer.addEventListener(type, ({ target }) => {
        if (target instanceof HTMLElement && target.dataset.id) handle(target.dataset.id, target);
      });
    on("click", (id, target) => target instanceof HTMLButtonElement && act(id, "click"));
    on("input", (id, target) => target instanceof HTMLInputElement && act(id, "set", target.valueAsNumber));
    on("focusin", (id) => {
      this.#awaited = id === this.#focus ? "" : id;
      act(id, "focus");
    });
    this.#shareKeys();
  }

  /**
   * @param {string} text A line for each element, in reading order. Its fields are separated by tabs:
   *   id, role, rectangle, state, name and value.
   * @param {string} focus
   * @param {string} language
   */
  show(text, focus, language) {
    const hadFocus = this.#layer.contains(document.activeElement);
    const before = this.#known;
    this.#known = new Map();
    /** @type {(name: string, make: () => HTMLElement) => HTMLElement} */
    const take = (name, make) => {
      while (this.#known.has(name)) name += "+";
      const found = before.get(name) ?? make();
      this.#known.set(name, found);
      return found;
    };

    /** @type {HTMLElement[]} */
    const children = [];
    /** @type {Map<string, HTMLElement[]>} Tabs by their top edge. Each such row becomes one `tablist`. */
    const tabs = new Map();
    for (const line of text.split("\n").filter(Boolean)) {
      const [id, role, place, , name, value] = line.split("\t");
      const isControl = role in STATES || role === "slider";
      const part = take(isControl ? id : `${role} ${name || value}`, () => create(...KINDS[role]));
      if (isControl) part.dataset.id = id;
      if (this.#lines.get(part) !== line) fill(part, line);
      this.#lines.set(part, line);
      const top = place.split(" ")[1];
      if (role !== "tab" || !tabs.has(top)) children.push(part);
      if (role === "tab") tabs.set(top, [...(tabs.get(top) ?? []), part]);
    }
    for (const row of tabs.values()) {
      const list = take(`list ${row[0].dataset.id}`, () => create("div", { role: "tablist" }));
      children[children.indexOf(row[0])] = list;
      arrange(list, row);
    }
    arrange(this.#layer, children);
    this.#layer.lang = language;
    this.#follow(focus, hadFocus);
  }

  /**
   * Moves the page's focus when the game's has moved, or its element has gone.
   * @param {string} focus
   * @param {boolean} hadFocus
   */
  #follow(focus, hadFocus) {
    const hasMoved = focus !== this.#focus && !this.#awaited;
    this.#focus = focus;
    if (focus === this.#awaited || !this.#known.has(this.#awaited)) this.#awaited = "";
    const isLost = hadFocus && !this.#layer.contains(document.activeElement);
    if (isLost || (hasMoved && (hadFocus || document.activeElement === this.#canvas))) {
      (this.#known.get(focus) ?? this.#canvas).focus({ preventScroll: true });
    }
  }

  /** The browser handles Tab, and the keys of the control in focus. The game gets the rest. */
  #shareKeys() {
    /** @param {KeyboardEvent} event */
    const route = (event) => {
      const { key, target, type } = event;
      if (key === "Tab") return event.stopPropagation();
      if (!(target instanceof Node) || !this.#layer.contains(target)) return;
      const own = target instanceof HTMLInputElement ? SLIDER_KEYS : ["Enter", " "];
      if (!own.includes(key)) this.#canvas.dispatchEvent(new KeyboardEvent(type, event));
    };
    for (const type of /** @type {const} */ (["keydown", "keyup"])) {
      element("screen", HTMLElement).addEventListener(type, route, { capture: true });
    }
  }
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
function create(tag, attributes = {}) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

/**
 * @param {HTMLElement} part
 * @param {string} line
 */
function fill(part, line) {
  const [, role, place, state, name, value] = line.split("\t");
  const [left, top, width, height] = place.split(" ").map((pixels) => `${pixels}px`);
  Object.assign(part.style, { left, top, width, height });
  if (STATES[role]) part.setAttribute(STATES[role], state);
  if (name && value) part.setAttribute("aria-label", name);
  if (part instanceof HTMLInputElement) {
    const [now, max] = state.split("/");
    Object.assign(part, { max, value: now }).setAttribute("aria-valuetext", value);
  } else if (part.textContent !== (value || name)) {
    part.textContent = value || name;
  }
}

/**
 * Sets the children of `parent`. Unlike `replaceChildren`, it does not touch those that are already
 * in place, so a screen reader keeps its position.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
function arrange(parent, children) {
  /** @type {Set<Element>} */
  const wanted = new Set(children);
  for (const child of Array.from(parent.children)) if (!wanted.has(child)) child.remove();
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}
