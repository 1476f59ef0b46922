// Reads the snapshots that `snapshots.rs` wrote, one at a time.

export class Snapshots {
  #elements;

  /** @param {HTMLTemplateElement} template */
  constructor(template) {
    this.#elements = /** @type {HTMLElement[]} */ ([...template.content.children]);
  }

  get length() {
    return this.#elements.length;
  }

  /** `call`, `return`, `pop`, `fall`, or nothing. @param {number} at */
  kind(at) {
    return this.#elements[at]?.dataset.kind;
  }

  /** How many milliseconds it takes to read. @param {number} at */
  delay(at) {
    return Number(this.#elements[at].dataset.delay);
  }

  /** Copies of the latest score and of the captions. @param {number} at */
  words(at) {
    const tally = this.#elements.findLast((each, earlier) => earlier <= at && each.querySelector(".pv-tally"));
    const parts = [tally?.querySelector(".pv-tally"), this.#elements[at].querySelector(".pv-said")];
    return parts.flatMap(part => (part ? [part.cloneNode(true)] : []));
  }

  /** The open calls, outermost first, and the call that has just returned. @param {number} at */
  stack(at) {
    const open = [];
    // An open call is the latest one that was made at its depth.
    let depth = Number(this.#elements[at].dataset.depth ?? 0);
    for (let earlier = at; depth > 0; earlier--) {
      const { dataset } = this.#elements[earlier];
      if (dataset.kind === "call" && Number(dataset.depth) === depth) {
        open.push(callOf(dataset));
        depth--;
      }
    }
    const returned = this.kind(at) === "return" ? callOf(this.#elements[at].dataset) : undefined;
    return { open: open.reverse(), returned };
  }

  /** @param {number} at @returns {import("./board.js").Picture} */
  picture(at) {
    const { open, returned } = this.stack(at);
    const { decides, banner } = this.#elements[at].dataset;
    const outlines = decides === undefined ? [] : this.#groupCounted(at);
    return { sprites: this.#sprites(at), calls: open, returned, outlines, banner };
  }

  /** The cells of the search that has just ended. @param {number} at */
  #groupCounted(at) {
    const cells = [];
    for (let earlier = at; ; earlier--) {
      const { dataset } = this.#elements[earlier];
      if (dataset.kind !== "call") continue;
      cells.push(callOf(dataset));
      if (dataset.depth === "1") return cells;
    }
  }

  /** A call gives only the sprites of its own cell, so the rest come from earlier snapshots. @param {number} at */
  #sprites(at) {
    const known = new Set();
    const sprites = [];
    for (let earlier = at; ; earlier--) {
      const { sprites: whole, changed = "", at: place } = this.#elements[earlier].dataset;
      const given = (whole ?? changed).split(" ").filter(Boolean).map(spriteOf);
      for (const sprite of given) {
        if (!known.has(`${sprite.column},${sprite.row}`)) sprites.push(sprite);
      }
      if (whole !== undefined) return sprites;
      if (changed) known.add(place);
    }
  }
}

/** @param {DOMStringMap} dataset */
function callOf({ call = "", at = "" }) {
  const [column, row] = at.split(",").map(Number);
  return { name: call, column, row };
}

/** @param {string} text @returns {import("./board.js").Sprite} */
function spriteOf(text) {
  const [id, column, row, drop = "0", link] = text.split(",");
  const sprite = { id, column: Number(column), row: Number(row), drop: Number(drop) };
  return link === "0" ? { ...sprite, opacity: 0.3 } : { ...sprite, label: link };
}
