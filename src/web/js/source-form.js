// The box into which a field is pasted, with the choices of how to read it and the notes on how it was read.

import { find, findAll, make, refill } from "./dom.js";
import { drawings } from "./engine.js";

/**
 * @typedef {import("./types.js").Source} Source
 * @typedef {import("./types.js").Report} Report
 * @typedef {import("./types.js").Options} Options
 */

const MOST_BYTES = 4 << 20;
/** How long typing must pause before the text is read, in milliseconds. */
const PAUSE = 250;

export class SourceForm {
  #form;
  #notes;
  #text;
  #onRead;
  /** @type {Options} */
  #options = {};
  /** The file that the text came from, so that it can be decoded in another way. @type {ArrayBuffer | undefined} */
  #bytes;
  #cancel = () => {};

  /**
   * @param {Element} parent It gets the form.
   * @param {Element} notes It gets the notes.
   * @param {(report: Report, source: Source) => void} onRead
   */
  constructor(parent, notes, onRead) {
    parent.append(find("#source-form", HTMLTemplateElement).content.cloneNode(true));
    this.#form = find("form.source", HTMLFormElement, parent);
    this.#text = find("textarea", HTMLTextAreaElement, parent);
    this.#notes = notes;
    this.#onRead = onRead;

    this.#form.onsubmit = event => event.preventDefault();
    this.#text.oninput = () => {
      this.#cancel();
      const timer = setTimeout(() => this.#read(), PAUSE);
      [this.#bytes, this.#cancel] = [undefined, () => clearTimeout(timer)];
    };
    const picker = find("[type=file]", HTMLInputElement, parent);
    picker.onchange = async () => {
      if (picker.files?.[0]) await this.setFile(picker.files[0]);
      picker.value = "";
    };
    for (const control of this.#controls()) control.onchange = () => this.change({ [control.name]: valueOf(control) });
  }

  /** @returns {Source} */
  get source() {
    return { text: this.#text.value, options: this.#options };
  }

  focus() {
    this.#text.focus();
    this.#text.select();
  }

  /** @param {Source} source */
  set({ text, options = {} }) {
    [this.#text.value, this.#options, this.#bytes] = [text, {}, undefined];
    this.change(options);
  }

  /** @param {File} file */
  async setFile(file) {
    if (file.size > MOST_BYTES) return this.refuse("that file is longer than 4 MiB, the limit for one field");
    if (file.type.startsWith("image/")) return this.refuse("that is a picture, and puyo reads only text");
    [this.#bytes, this.#options] = [await file.arrayBuffer(), {}];
    this.change({});
  }

  /** @param {Options} options */
  change(options) {
    this.#options = { ...this.#options, ...options };
    for (const control of this.#controls()) {
      if (control instanceof HTMLInputElement && control.type === "checkbox") control.checked = Boolean(this.#options[control.name]);
      else control.value = String(this.#options[control.name] ?? "");
    }
    if (this.#bytes && !this.#decode(this.#bytes)) return;
    this.#read();
  }

  /** @param {ArrayBuffer} bytes */
  #decode(bytes) {
    const encoding = String(this.#options.encoding ?? "utf-8");
    try {
      this.#text.value = new TextDecoder(encoding, { fatal: true }).decode(bytes);
      return true;
    } catch {
      const others = ["shift_jis", "euc-kr", "utf-16"].filter(other => other !== encoding);
      const buttons = others.map(other => ({ label: `Read as ${other}`, options: { encoding: other } }));
      this.refuse(`that file is not ${encoding} text`, buttons);
      return false;
    }
  }

  #read() {
    this.#cancel();
    const source = this.source;
    if (source.text.trim() === "") return this.#show({ count: 0, notes: [] });
    this.#cancel = drawings.run("read", JSON.stringify(source), {
      onNews: news => this.#show(JSON.parse(news)),
      onError: message => this.refuse(message),
    });
  }

  /** @param {string} text @param {import("./types.js").Note["buttons"]} buttons */
  refuse(text, buttons = []) {
    this.#cancel();
    this.#show({ count: 0, notes: [{ text, buttons, isError: true }] });
  }

  /** @param {Report} report */
  #show(report) {
    const notes = [...report.notes];
    if (report.count > 1) {
      const pick = Math.min(report.count, Number(this.#options.pick ?? 1));
      const buttons = [{ label: "Next field", options: { pick: (pick % report.count) + 1 } }];
      notes.unshift({ text: `this is field ${pick} of the ${report.count} in the text`, buttons });
    }
    refill(this.#notes, notes.map(note => this.#noteElement(note)));
    this.#text.ariaInvalid = String(notes.some(note => note.isError));
    this.#onRead(report, this.source);
  }

  /** @param {import("./types.js").Note} note */
  #noteElement({ text, buttons, isError, place }) {
    const note = make("div", { className: isError ? "note error" : "note" });
    note.append(make("p", {}, place ? `line ${place.line}, column ${place.column}: ${text}` : text));
    if (place) note.append(make("pre", {}, place.before, make("mark", {}, place.fault || " "), place.after));
    for (const { label, options } of buttons) note.append(make("button", { onclick: () => this.change(options) }, label));
    return note;
  }

  #controls() {
    return findAll("[name]", this.#form).filter(control => control instanceof HTMLInputElement || control instanceof HTMLSelectElement);
  }
}

/** An empty control leaves its option unset. @param {HTMLInputElement | HTMLSelectElement} control */
function valueOf(control) {
  if (control instanceof HTMLInputElement && control.type === "checkbox") return control.checked || undefined;
  if (control.value === "" || !control.checkValidity()) return undefined;
  return control.type === "number" ? Number(control.value) : control.value;
}
