// Paints a field on a canvas: a node for each puyo would take seconds on a large field.
//
// The board knows no rule of the game. The library's `Symbol` gives it the sprites and their places:
//
//     // `definitions` holds the markup of `Symbol::definitions`, and is in the document.
//     const board = new Board(canvas, definitions, { columns: 6, rows: 13, visibleRows: 12, headroom: 2 });
//     board.show({
//       sprites: [
//         { id: "p-cR0", column: 1, row: 1 },                 // from `Symbol::in_field` or `in_frame`
//         { id: "p-cG0", column: 2, row: 1, drop: 12 },       // falls in from 12 rows higher
//         { id: "p-cB0", column: 3, row: 1, opacity: 0.4, scale: 0.7 },   // a ghost
//         { id: "p-cY0", column: 4, row: 1, label: "2" },     // a number in place of its face
//         { id: "p-cP0", column: 3, row: 14.5 },              // in hand, above the well
//       ],
//       outlines: [{ column: 5, row: 1 }],
//     }, { speed: 1, bursts: false });
//     canvas.addEventListener("pointerdown", event => paint(board.cellAt(event)));
//
// Give the canvas its size with CSS. The board follows that size, and centres the field in it. Its colours come
// from `theme.css`. On a large field, the wheel and a pinch zoom, and the view
// follows what happens. A sprite is also an icon: `<svg width="20" height="20"><use href="#p-cR0"/></svg>`.

import { Camera, SMALL_CELL, clamp, listenForGestures } from "./camera.js";
import { drawArrow, drawBanner, drawBeacons, drawBurst, drawGlow, drawOutline, eased } from "./effects.js";
import { drawRulers, drawWell, readTheme } from "./scenery.js";
import { Stamps } from "./stamps.js";

/**
 * @typedef {object} Sprite
 * @property {string} id
 * @property {number} column
 * @property {number} row
 * @property {number} [drop] How many rows it has just fallen.
 * @property {number} [opacity]
 * @property {number} [scale]
 * @property {string | null} [label]
 */

/**
 * @typedef {object} Picture
 * @property {Sprite[]} sprites From back to front.
 * @property {(import("./camera.js").Place & { ink?: "text" | "soft" | "accent" | "call" | "bad", isDashed?: boolean })[]} [outlines] Frames round cells.
 * @property {import("./camera.js").Place[]} [calls] The cells of the open calls, outermost first.
 * @property {import("./camera.js").Place} [returned] The cell of a call that has just returned.
 * @property {import("./camera.js").Place} [focus] What a zoomed view follows. By default, whatever changes.
 * @property {string | null} [banner] Words that float up from a burst.
 */

/** How long each motion takes at speed 1, in milliseconds. A fall takes `row` times the square root of its rows. */
const TIMES = {
  burst: 420,
  beforeFall: 200,
  row: 130,
  longestFall: 520,
  bounce: 240,
  flash: 450,
  glide: 220,
  banner: 800,
};
/** A motion repaints each sprite many times, so a fuller view goes straight to where it ends. */
const MOST_ANIMATED_SPRITES = 2500;
const MOST_EFFECTS = 300;

export class Board {
  #canvas;
  #stamps;
  #shape;
  #camera = new Camera();
  /** @type {import("./scenery.js").Easel} */
  #easel;
  #listeners = new AbortController();
  #observer = new ResizeObserver(() => this.#fit());
  #onZoom;
  /** @type {Picture} */
  #picture = { sprites: [] };
  /** The picture's sprites that are being erased. @type {Sprite[]} */
  #lit = [];
  /** The motion that leads into the picture, while it lasts. @type {Motion | undefined} */
  #motion;
  #request = 0;

  /**
   * @typedef {object} Motion
   * @property {number} start
   * @property {number} speed
   * @property {number} end
   * @property {Sprite[]} bursts
   * @property {number} fallStart
   * @property {number} rowTime
   * @property {Map<string, number>} drops By `keyOf`.
   * @property {import("./camera.js").Place} [cursor] Where the cursor was.
   * @property {import("./camera.js").Point[]} [scroll] From where to where the view glides.
   */

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {ParentNode} definitions
   * @param {import("./scenery.js").Shape} shape
   * @param {{ dragPans?: boolean, onZoom?: () => void }} [options] Turn `dragPans` off to keep a drag of one
   *   finger for yourself. `onZoom` is called when `canZoom` or `isZoomed` may have changed.
   */
  constructor(canvas, definitions, shape, { dragPans = true, onZoom } = {}) {
    const pen = canvas.getContext("2d");
    if (!pen) throw new Error("this browser cannot draw on a canvas");
    this.#canvas = canvas;
    this.#stamps = new Stamps(definitions);
    this.#shape = shape;
    this.#easel = { pen, camera: this.#camera, theme: readTheme(canvas) };
    this.reshape(shape);
    this.#fit();
    this.#onZoom = onZoom;

    const { signal } = this.#listeners;
    listenForGestures(canvas, this.#camera, { dragPans, signal, onMove: () => this.#cameraMoved() });
    // A pinch on the whole page needs more pixels, or the canvas would be blurred.
    visualViewport?.addEventListener("resize", () => this.#fit(), { signal });
    this.#observer.observe(canvas);
  }

  /** The side of one cell, in CSS pixels. */
  get cell() {
    return this.#camera.cell;
  }

  /** Whether the field is large, and its cells have room to grow. */
  get canZoom() {
    return this.#camera.canZoom;
  }

  get isZoomed() {
    return this.#camera.isZoomed;
  }

  /** Changes the field's size or rulers. @param {import("./scenery.js").Shape} shape */
  reshape(shape) {
    this.#shape = shape;
    this.#camera.setField(shape.columns, shape.rows + (shape.headroom ?? 0));
    this.#cameraMoved();
  }

  /**
   * Shows a picture, and ends any motion that is still going on.
   * @param {Picture} picture
   * @param {{ speed?: number, bursts?: boolean }} [options] Without a `speed`, nothing moves. With `bursts`,
   *   the lit sprites of the picture before burst first.
   * @returns {number} How many milliseconds the puyos take to come to rest. With reduced motion they are there
   *   at once, but the time is the same, so that playback keeps its pace.
   */
  show(picture, { speed = 0, bursts = false } = {}) {
    const camera = this.#camera;
    const falling = picture.sprites.filter(sprite => sprite.drop);
    const furthest = Math.sqrt(falling.reduce((most, sprite) => Math.max(most, sprite.drop ?? 0), 0));
    const rowTime = Math.min(TIMES.row, TIMES.longestFall / furthest);
    const fallStart = bursts ? TIMES.beforeFall : 0;
    const rest = Math.max(bursts ? TIMES.burst : 0, furthest ? fallStart + rowTime * furthest + TIMES.bounce : 0);
    /** @type {Motion} */
    const motion = {
      start: performance.now(),
      speed,
      end: Math.max(rest, picture.banner ? TIMES.banner : TIMES.flash),
      bursts: bursts ? this.#lit : [],
      fallStart,
      rowTime,
      drops: new Map(falling.map(sprite => [keyOf(sprite), sprite.drop ?? 0])),
      cursor: this.#picture.calls?.at(-1),
    };
    this.#picture = picture;
    this.#lit = picture.sprites.filter(sprite => this.#stamps.isLit(sprite.id));

    // What falls after a burst is above it, so the view stays where the burst is.
    const focus = bursts && !picture.focus ? undefined : this.#focus();
    const edge = Math.min(camera.view.width, camera.view.height) / 6;
    if (focus && camera.isZoomed && !camera.shows(camera.middle(focus), -edge)) {
      motion.scroll = [camera.scroll, camera.scrollFor(focus)];
      camera.scroll = motion.scroll[1];
    }
    const inView = picture.sprites.filter(sprite => camera.shows(camera.middle(sprite))).length;
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.#motion = speed > 0 && !isCalm && inView <= MOST_ANIMATED_SPRITES ? motion : undefined;
    this.#paint();
    return speed > 0 ? rest / speed : 0;
  }

  /** The cell under a pointer, which may be in the headroom. @param {{ clientX: number, clientY: number }} pointer */
  cellAt({ clientX, clientY }) {
    const box = this.#canvas.getBoundingClientRect();
    const point = { x: clientX - box.left, y: clientY - box.top };
    return this.#camera.shows(point) ? this.#camera.placeAt(point) : undefined;
  }

  /** Zooms in on what the picture is about, or out if `factor` is below 1. @param {number} factor */
  zoomBy(factor) {
    const camera = this.#camera;
    const { x, y, width, height } = camera.view;
    camera.zoomBy(factor, { x: x + width / 2, y: y + height / 2 });
    const focus = this.#focus();
    if (focus) camera.scroll = camera.scrollFor(focus);
    this.#cameraMoved();
  }

  destroy() {
    cancelAnimationFrame(this.#request);
    this.#observer.disconnect();
    this.#listeners.abort();
  }

  #fit() {
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    // A phone refuses a canvas of much more than 16 million pixels.
    const ratio = Math.min(devicePixelRatio * (visualViewport?.scale ?? 1), 4000 / Math.sqrt(width * height));
    this.#canvas.width = Math.max(1, Math.round(width * ratio));
    this.#canvas.height = Math.max(1, Math.round(height * ratio));
    this.#easel.theme = readTheme(this.#canvas);
    this.#camera.setCanvas(width, height, ratio);
    this.#cameraMoved();
  }

  #cameraMoved() {
    if (this.#motion) this.#motion.scroll = undefined;
    // Where the board cannot zoom, a pinch is left to the browser.
    this.#canvas.style.touchAction = this.canZoom ? "none" : "";
    this.#paint();
    this.#onZoom?.();
  }

  /** The cursor, or else the cell nearest to the middle of the view among those that are lit or have fallen. */
  #focus() {
    const { focus, calls, returned, sprites } = this.#picture;
    let nearest = focus ?? calls?.at(-1) ?? returned;
    if (nearest) return nearest;
    const { x, y, width, height } = this.#camera.view;
    const middle = this.#camera.placeAt({ x: x + width / 2, y: y + height / 2 });
    let least = Infinity;
    for (const sprite of this.#lit.length > 0 ? this.#lit : sprites.filter(sprite => sprite.drop)) {
      const distance = Math.hypot(sprite.column - middle.column, sprite.row - middle.row);
      if (distance < least) [nearest, least] = [sprite, distance];
    }
    return nearest;
  }

  #paint() {
    cancelAnimationFrame(this.#request);
    const { pen, camera, theme } = this.#easel;
    const time = this.#motion ? (performance.now() - this.#motion.start) * this.#motion.speed : Infinity;
    if (this.#motion?.scroll) {
      const [from, to] = this.#motion.scroll;
      const share = eased(time / TIMES.glide);
      camera.scroll = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    }
    if (this.#motion && time >= this.#motion.end) this.#motion = undefined;
    if (this.#motion) this.#request = requestAnimationFrame(() => this.#paint());

    pen.resetTransform();
    pen.clearRect(0, 0, this.#canvas.width, this.#canvas.height);
    pen.scale(camera.ratio, camera.ratio);
    pen.lineCap = pen.lineJoin = "round";
    const { calls = [], returned, outlines = [] } = this.#picture;
    const cursor = calls.at(-1) ?? returned;
    drawRulers(this.#easel, this.#shape, cursor);
    pen.save();
    drawWell(this.#easel, this.#shape);
    this.#paintSprites(time);
    for (const place of outlines) drawOutline(this.#easel, place, theme[place.ink ?? "accent"], place);
    this.#paintCalls(time);
    this.#paintBursts(time);
    pen.restore();
    if (camera.cell < SMALL_CELL) {
      const places = (cursor ? [cursor] : this.#lit).filter(place => camera.shows(camera.middle(place)));
      drawBeacons(this.#easel, places, cursor ? theme.call : theme.accent, cursor ? 1 : time / TIMES.flash);
    }
  }

  /** @param {number} time */
  #paintSprites(time) {
    const camera = this.#camera;
    const isCall = Boolean(this.#picture.calls?.length || this.#picture.returned);
    const flash = this.#motion && !isCall ? Math.sin(Math.PI * Math.min(1, time / TIMES.flash)) : 0;
    if (this.#lit.length <= MOST_EFFECTS) {
      for (const sprite of this.#lit) drawGlow(this.#easel, sprite, this.#stamps.tone(sprite.id) ?? "", 0.5 + flash);
    }
    // Among small cells, what pops stands out only if the rest steps back.
    const dimsRest = camera.cell < SMALL_CELL && this.#lit.length > 0 && !isCall;
    for (const sprite of this.#picture.sprites) {
      const { lift, squash, sides } = this.#motion?.drops.size ? poseOf(sprite, this.#motion, time) : AT_REST;
      const isCell = this.#stamps.tone(sprite.id) !== undefined;
      // A mark waits until its puyo has come to rest.
      if (!isCell && (lift !== 0 || squash !== 0)) continue;
      const id = isCell && sides !== AT_REST.sides ? this.#stamps.joinedOn(sprite.id, sides) : sprite.id;
      const opacity = (sprite.opacity ?? 1) * (dimsRest && !this.#stamps.isLit(sprite.id) ? 0.4 : 1);
      this.#stamp({ ...sprite, id, row: sprite.row + lift, opacity }, squash);
    }
  }

  /** @param {Sprite} sprite @param {number} squash The share of its height that it loses, and gains in width. */
  #stamp(sprite, squash) {
    const { pen, camera, theme } = this.#easel;
    const { cell, ratio } = camera;
    const { x, y } = camera.corner(sprite);
    if (!camera.shows({ x, y }, cell)) return;
    // The small allowance keeps a whole number of pixels from being rounded up.
    const pixels = Math.ceil(cell * ratio - 0.001);
    const side = (pixels / ratio) * (sprite.scale ?? 1);
    const [width, height] = [side * (1 + squash / 2), side * (1 - squash)];
    const left = Math.round((x + (cell - width) / 2) * ratio) / ratio;
    const top = Math.round((y + (cell + side) / 2 - height) * ratio) / ratio;
    const label = cell >= SMALL_CELL / 2 ? sprite.label : undefined;
    pen.globalAlpha = sprite.opacity ?? 1;
    pen.drawImage(this.#stamps.image(sprite.id, pixels, !label), left, top, width, height);
    if (label) {
      pen.font = `800 ${side * (label.length > 1 ? 0.48 : 0.58)}px ${theme.font}`;
      pen.textAlign = "center";
      pen.textBaseline = "middle";
      pen.fillStyle = theme.ink;
      pen.fillText(label, x + cell / 2, y + cell * 0.55, side * 0.75);
    }
    pen.globalAlpha = 1;
  }

  /** Each open call has a frame, and an arrow to the call that it made. @param {number} time */
  #paintCalls(time) {
    const easel = this.#easel;
    const { calls = [], returned } = this.#picture;
    const cursor = calls.at(-1);
    for (const place of calls.slice(0, -1)) drawOutline(easel, place, easel.theme.call);
    if (returned && cursor) drawOutline(easel, returned, easel.theme.accent, { isDashed: true });
    if (cursor) {
      const from = this.#motion?.cursor ?? cursor;
      const share = eased(time / TIMES.glide);
      const column = from.column + (cursor.column - from.column) * share;
      drawOutline(easel, { column, row: from.row + (cursor.row - from.row) * share }, easel.theme.text, {
        weight: 1.5,
      });
    }
    for (let at = 1; at < calls.length; at++) drawArrow(easel, calls[at - 1], calls[at], easel.theme.call);
    if (returned && cursor) drawArrow(easel, returned, cursor, easel.theme.accent);
  }

  /** @param {number} time */
  #paintBursts(time) {
    const bursts = this.#motion?.bursts ?? [];
    const progress = time / TIMES.burst;
    for (const sprite of progress < 1 ? bursts : []) {
      const left = 1 - 3 * progress;
      if (left > 0) this.#stamp({ ...sprite, scale: Math.sqrt(left) }, 0);
      if (bursts.length <= MOST_EFFECTS) drawBurst(this.#easel, sprite, this.#stamps.tone(sprite.id) ?? "", progress);
    }
    if (this.#picture.banner && bursts.length > 0 && time < TIMES.banner) {
      drawBanner(this.#easel, bursts[0], this.#picture.banner, time / TIMES.banner);
    }
  }
}

const AT_REST = { lift: 0, squash: 0, sides: 0b1111 };

/** @param {import("./camera.js").Place} place */
function keyOf({ column, row }) {
  return `${column},${row}`;
}

/**
 * How many rows above its place a sprite is at this moment, how far it is squashed by its landing,
 * and on which sides it is level with its neighbours, so that it can join them.
 * @param {Sprite} sprite @param {Motion} motion @param {number} time
 */
function poseOf({ column, row }, { drops, fallStart, rowTime }, time) {
  const dropOf = (/** @type {number} */ right, /** @type {number} */ up) =>
    drops.get(keyOf({ column: column + right, row: row + up })) ?? 0;
  const elapsed = Math.max(0, time - fallStart);
  const liftOf = (/** @type {number} */ drop) => Math.max(0, drop - (elapsed / rowTime) ** 2);
  const [drop, lift] = [dropOf(0, 0), liftOf(dropOf(0, 0))];

  const neighbours = [dropOf(0, 1), dropOf(1, 0), dropOf(0, -1), dropOf(-1, 0)];
  let sides = 0;
  for (const [side, other] of neighbours.entries()) {
    const fallsAlong = side % 2 === 0 && other === drop;
    if (fallsAlong || (lift === 0 && liftOf(other) === 0)) sides |= 1 << side;
  }

  const bounce = clamp((elapsed - rowTime * Math.sqrt(drop)) / TIMES.bounce, 0, 1);
  if (drop === 0 || bounce === 0 || bounce === 1) return { lift, squash: 0, sides };
  // The lowest puyo of a falling stack gives way and springs back, and those above ride on it.
  const give = 0.3 * Math.sin(2 * Math.PI * bounce) * (1 - bounce);
  return neighbours[2] === drop ? { lift: -give, squash: 0, sides } : { lift: 0, squash: give, sides };
}
