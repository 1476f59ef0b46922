// Which part of a field a canvas shows, and how large. Lengths are in CSS pixels from the canvas's top left.

/** @typedef {{ column: number, row: number }} Place Columns count from 1 at the left, and rows from 1 at the floor. */
/** @typedef {{ x: number, y: number }} Point */

/** The room round the well, for the walls and the rulers. */
export const MARGINS = { left: 25, right: 5, top: 5, bottom: 22 };
export const LARGEST_CELL = 88;
const LARGEST_ZOOMED_CELL = 48;
/** A face is hard to make out in a smaller cell. */
export const SMALL_CELL = 16;

/** @param {number} value @param {number} least @param {number} most */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}

/** A field that is not large fits any screen, and never zooms. @param {{ columns: number, rows: number }} size */
export function isLarge({ columns, rows }) {
  return Math.max(columns, rows) > 16;
}

export class Camera {
  /** The side of one cell. */
  cell = 1;
  /** The canvas's pixels for each CSS pixel. */
  ratio = 1;
  /** Where the part of the field that is in view is drawn. */
  view = { x: 0, y: 0, width: 1, height: 1 };
  /** The cells that are out of sight to the left (x) and above (y). */
  scroll = { x: 0, y: 0 };
  #columns = 1;
  #rows = 1;
  #room = { width: 1, height: 1 };
  #zoom = 1;

  /** @param {number} columns @param {number} rows */
  setField(columns, rows) {
    if (columns !== this.#columns || rows !== this.#rows) this.#zoom = 1;
    [this.#columns, this.#rows] = [columns, rows];
    this.#layOut();
  }

  /** @param {number} width @param {number} height @param {number} ratio */
  setCanvas(width, height, ratio) {
    this.#room.width = Math.max(1, width - MARGINS.left - MARGINS.right);
    this.#room.height = Math.max(1, height - MARGINS.top - MARGINS.bottom);
    this.ratio = ratio;
    this.#layOut();
  }

  get canZoom() {
    return isLarge({ columns: this.#columns, rows: this.#rows }) && this.#wholeFieldCell < LARGEST_ZOOMED_CELL;
  }

  get isZoomed() {
    return this.#zoom > 1;
  }

  /** The top left corner of a cell. @param {Place} place */
  corner({ column, row }) {
    // The field scrolls by whole pixels, or seams would open between joined puyos.
    const offset = (/** @type {number} */ cells) => Math.round(cells * this.cell * this.ratio) / this.ratio;
    return {
      x: this.view.x + (column - 1) * this.cell - offset(this.scroll.x),
      y: this.view.y + (this.#rows - row) * this.cell - offset(this.scroll.y),
    };
  }

  /** @param {Place} place */
  middle({ column, row }) {
    return this.corner({ column: column + 0.5, row: row - 0.5 });
  }

  /** @param {Point} point @returns {Place} */
  placeAt({ x, y }) {
    const first = this.corner({ column: 1, row: this.#rows });
    return {
      column: 1 + Math.floor((x - first.x) / this.cell),
      row: this.#rows - Math.floor((y - first.y) / this.cell),
    };
  }

  /** Whether a point is in view, or no further outside it than `slack`. @param {Point} point */
  shows({ x, y }, slack = 0) {
    const { x: left, y: top, width, height } = this.view;
    return x >= left - slack && x < left + width + slack && y >= top - slack && y < top + height + slack;
  }

  /** The scroll that comes nearest to having a place in the middle. @param {Place} place */
  scrollFor({ column, row }) {
    return this.#limited({
      x: column - 0.5 - this.view.width / this.cell / 2,
      y: this.#rows - row + 0.5 - this.view.height / this.cell / 2,
    });
  }

  /** Drags the field by this many pixels. @param {number} x @param {number} y */
  pan(x, y) {
    this.scroll = this.#limited({ x: this.scroll.x - x / this.cell, y: this.scroll.y - y / this.cell });
  }

  /** @param {number} factor @param {Point} fixed What is under this point stays there. */
  zoomBy(factor, fixed) {
    const x = this.scroll.x + (fixed.x - this.view.x) / this.cell;
    const y = this.scroll.y + (fixed.y - this.view.y) / this.cell;
    this.#zoom *= factor;
    this.#layOut();
    this.scroll = this.#limited({
      x: x - (fixed.x - this.view.x) / this.cell,
      y: y - (fixed.y - this.view.y) / this.cell,
    });
  }

  get #wholeFieldCell() {
    return Math.min(LARGEST_CELL, this.#room.width / this.#columns, this.#room.height / this.#rows);
  }

  #layOut() {
    this.#zoom = clamp(this.#zoom, 1, this.canZoom ? LARGEST_ZOOMED_CELL / this.#wholeFieldCell : 1);
    // Cells of whole pixels have no seams between them. Tiny cells would lose too much by the rounding.
    const pixels = this.#wholeFieldCell * this.#zoom * this.ratio;
    this.cell = (pixels >= 12 ? Math.floor(pixels) : pixels) / this.ratio;
    const width = Math.min(this.#room.width, this.#columns * this.cell);
    const height = Math.min(this.#room.height, this.#rows * this.cell);
    const x = Math.round((MARGINS.left + (this.#room.width - width) / 2) * this.ratio) / this.ratio;
    const y = Math.round((MARGINS.top + (this.#room.height - height) / 2) * this.ratio) / this.ratio;
    this.view = { x, y, width, height };
    this.scroll = this.#limited(this.scroll);
  }

  /** @param {Point} scroll */
  #limited({ x, y }) {
    return {
      x: clamp(x, 0, this.#columns - this.view.width / this.cell),
      y: clamp(y, 0, this.#rows - this.view.height / this.cell),
    };
  }
}

/**
 * Lets the wheel, a pinch and a drag move the camera.
 * @param {HTMLCanvasElement} canvas
 * @param {Camera} camera
 * @param {{ dragPans: boolean, signal: AbortSignal, onMove: () => void }} options
 */
export function listenForGestures(canvas, camera, { dragPans, signal, onMove }) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  const pointOf = (/** @type {MouseEvent} */ event) => ({ x: event.offsetX, y: event.offsetY });

  /** @param {WheelEvent} event */
  function turn(event) {
    if (!camera.canZoom) return;
    event.preventDefault();
    // A pinch on a touchpad comes as a wheel with Ctrl, in much smaller steps.
    camera.zoomBy(Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 400)), pointOf(event));
    onMove();
  }

  /** @param {PointerEvent} event */
  function press(event) {
    if (!camera.canZoom || event.button !== 0) return;
    pointers.set(event.pointerId, pointOf(event));
    canvas.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const before = pointers.get(event.pointerId);
    if (!before) return;
    const now = pointOf(event);
    pointers.set(event.pointerId, now);
    const other = [...pointers.values()].find(point => point !== now);
    if (other) {
      const reach = (/** @type {Point} */ point) => Math.max(1, Math.hypot(point.x - other.x, point.y - other.y));
      camera.zoomBy(reach(now) / reach(before), { x: (before.x + other.x) / 2, y: (before.y + other.y) / 2 });
    } else if (!dragPans) {
      return;
    }
    camera.pan((now.x - before.x) / pointers.size, (now.y - before.y) / pointers.size);
    onMove();
  }

  canvas.addEventListener("wheel", turn, { signal, passive: false });
  canvas.addEventListener("pointerdown", press, { signal });
  canvas.addEventListener("pointermove", move, { signal });
  canvas.addEventListener("lostpointercapture", event => pointers.delete(event.pointerId), { signal });
}
