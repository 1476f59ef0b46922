// The library's own page for a trace, mounted in ours.

import { mountViewer } from "../../render/picture/html/viewer.js";
import { find, make } from "./dom.js";
import { drawings } from "./engine.js";

export class TraceView {
  #parent;
  /** @type {import("../../render/picture/html/viewer.js").Viewer | undefined} */
  #viewer;
  #cancel = () => {};

  /** @param {HTMLElement} parent */
  constructor(parent) {
    this.#parent = parent;
  }

  /** @param {import("./types.js").Source} source */
  show(source, { plays = false } = {}) {
    this.#cancel();
    this.#parent.ariaBusy = "true";
    this.#cancel = drawings.run("html", JSON.stringify(source), {
      onBytes: bytes => {
        // The page's own style sheet has the viewer's rules, and the policy would refuse another.
        const html = new TextDecoder().decode(bytes);
        const page = new DOMParser().parseFromString(html.slice(html.indexOf("<body")), "text/html");
        const root = find(".puyo-viewer", HTMLElement, page);
        this.clear(root);
        this.#viewer = mountViewer(root);
        if (plays) this.#viewer.play();
      },
      onError: message => this.clear(make("p", { className: "empty" }, `This cannot be shown: ${message}.`)),
    });
  }

  /** @param {...Node} instead */
  clear(...instead) {
    this.#cancel();
    this.#viewer?.destroy();
    this.#viewer = undefined;
    this.#parent.ariaBusy = "false";
    this.#parent.replaceChildren(...instead);
  }

  pause() {
    this.#viewer?.pause();
  }

  /** @param {KeyboardEvent} event */
  handleKey(event) {
    return this.#viewer?.handleKey(event) ?? false;
  }
}
