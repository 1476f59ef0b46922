// Small helpers for the document. Text only ever goes in as text.

/**
 * @template {Element} Type
 * @param {string} selector @param {new () => Type} type @param {ParentNode} [parent]
 */
export function find(selector, type, parent = document) {
  const element = parent.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
  return element;
}

/** @param {string} selector @param {ParentNode} [parent] */
export function findAll(selector, parent = document) {
  return [...parent.querySelectorAll(selector)].filter(element => element instanceof HTMLElement);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} properties @param {...(Node | string)} children
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {...(Node | string)} children */
export function makeSvg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** A sprite or an icon. @param {string} id */
export function symbol(id) {
  return makeSvg("svg", { "aria-hidden": "true" }, makeSvg("use", { href: `#${id}` }));
}

/** A pair, or a drop of nuisance. @param {import("./types.js").Step} step */
export function stepIcon({ sprites, name, count }) {
  const icon = make("span", { className: "step", role: "img", ariaLabel: name }, ...sprites.map(symbol));
  if (count) icon.append(`×${count}`);
  return icon;
}

/** Replaces an element's children, and keeps the focus on the button in the same place. @param {Element} parent @param {Node[]} children */
export function refill(parent, children) {
  const focused = findAll("button", parent).findIndex(button => button === document.activeElement);
  parent.replaceChildren(...children);
  findAll("button", parent)[focused]?.focus({ preventScroll: true });
}

/** Calls the action that a clicked button names in `data-do`. @param {Element} parent @param {Record<string, () => void>} actions */
export function onCommand(parent, actions) {
  parent.addEventListener("click", ({ target }) => {
    const name = target instanceof Element ? target.closest("[data-do]")?.getAttribute("data-do") : null;
    if (name) actions[name]?.();
  });
}

/** Tells the person something, until they close it or, unless it `stays`, for a few seconds. @param {string} text */
export function notify(text, { stays = false } = {}) {
  const list = find("#notices", HTMLElement);
  if (findAll("p", list).some(shown => shown.textContent === text)) return;
  const close = make("button", { ariaLabel: "Close this message", onclick: () => notice.remove() }, symbol("i-close"));
  const notice = make("div", {}, make("p", {}, text), close);
  list.append(notice);
  if (!stays) setTimeout(() => notice.remove(), 6000);
}

export function randomSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
