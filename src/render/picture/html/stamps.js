// Turns SVG symbols into pixels. A canvas copies pixels far faster than it draws paths.

export class Stamps {
  /** @type {Map<string, SVGSymbolElement>} */
  #symbols = new Map();
  /** @type {Map<string, HTMLCanvasElement>} */
  #images = new Map();
  #size = 0;

  /** @param {ParentNode} definitions Holds the `<symbol>` elements. */
  constructor(definitions) {
    for (const symbol of definitions.querySelectorAll("symbol")) this.#symbols.set(symbol.id, symbol);
  }

  /** Whether the sprite is a cell that is being erased. @param {string} id */
  isLit(id) {
    return this.#symbols.get(id)?.hasAttribute("data-lit") ?? false;
  }

  /** The main colour of a cell. A mark has none. @param {string} id */
  tone(id) {
    return this.#symbols.get(id)?.dataset.tone;
  }

  /**
   * The same cell, joined only on those of its sides that are in `sides`.
   * @param {string} id Its last digit has a bit for each joined side, clockwise from the top.
   * @param {number} sides
   */
  joinedOn(id, sides) {
    const looser = id.slice(0, -1) + (parseInt(id.slice(-1), 16) & sides).toString(16);
    return this.#symbols.has(looser) ? looser : id;
  }

  /**
   * @param {string} id
   * @param {number} size In the canvas's pixels.
   * @param {boolean} hasFace
   */
  image(id, size, hasFace) {
    if (size !== this.#size) this.#images.clear();
    this.#size = size;
    const key = hasFace ? id : `${id} faceless`;
    let image = this.#images.get(key);
    if (!image) {
      image = drawSymbol(this.#symbols.get(id), size, hasFace);
      this.#images.set(key, image);
    }
    return image;
  }
}

/**
 * @param {SVGSymbolElement | undefined} symbol Its first layer is the body, and the others are the face.
 * @param {number} size
 * @param {boolean} hasFace
 */
function drawSymbol(symbol, size, hasFace) {
  const image = document.createElement("canvas");
  image.width = image.height = size;
  const pen = image.getContext("2d");
  if (!symbol || !pen) return image;
  pen.lineCap = pen.lineJoin = "round";
  pen.scale(size / symbol.viewBox.baseVal.width, size / symbol.viewBox.baseVal.height);
  for (const layer of [...symbol.querySelectorAll("g")].slice(0, hasFace ? undefined : 1)) {
    pen.save();
    for (const { matrix } of layer.transform.baseVal) {
      pen.transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f);
    }
    for (const shape of layer.children) {
      const path = new Path2D(shape.getAttribute("d") ?? "");
      const stroke = shape.getAttribute("stroke");
      if (stroke) {
        pen.strokeStyle = stroke;
        pen.lineWidth = Number(shape.getAttribute("stroke-width"));
        pen.stroke(path);
      } else {
        pen.fillStyle = shape.getAttribute("fill") ?? "";
        pen.fill(path);
      }
    }
    pen.restore();
  }
  return image;
}
