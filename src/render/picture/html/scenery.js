// What stands behind and round the puyos: the well and its rulers.

import { SMALL_CELL } from "./camera.js";

/**
 * @typedef {object} Shape
 * @property {number} columns
 * @property {number} rows
 * @property {number} [visibleRows] The rows above these are striped.
 * @property {import("./camera.js").Place | null} [deathCell]
 * @property {boolean} [isArray] Whether the rulers count from 0 at the top left.
 * @property {number} [headroom] Rows of open air above the well, for a pair in hand.
 */

/**
 * All that it takes to draw on a board.
 * @typedef {object} Easel
 * @property {CanvasRenderingContext2D} pen Its unit is the CSS pixel.
 * @property {import("./camera.js").Camera} camera
 * @property {ReturnType<typeof readTheme>} theme
 */

const WALL = 3;

/** The colours and the font that the style sheet gives to a canvas. @param {Element} canvas */
export function readTheme(canvas) {
  const style = getComputedStyle(canvas);
  return {
    well: style.getPropertyValue("--puyo-well"),
    wall: style.getPropertyValue("--puyo-line"),
    shade: style.getPropertyValue("--puyo-shade"),
    grid: style.getPropertyValue("--puyo-grid"),
    ruler: style.getPropertyValue("--puyo-soft"),
    markedRuler: style.getPropertyValue("--puyo-call"),
    // These are drawn over puyos with a dark edge, and so are bright in any theme.
    text: "#ffffff",
    soft: "#b4b9e0",
    accent: "#ffd75e",
    call: "#6fe6f5",
    bad: "#ff7a6b",
    ink: "#24182e",
    font: style.fontFamily,
  };
}

/** Draws the empty well. Whatever is drawn afterwards is cut off at its walls. @param {Easel} easel @param {Shape} shape */
export function drawWell(easel, shape) {
  const { pen, camera, theme } = easel;
  const { view, cell } = camera;
  const top = Math.max(view.y, camera.corner({ column: 1, row: shape.rows }).y);
  const height = view.y + view.height - top;
  const radius = Math.min(cell / 4, 10);
  pen.fillStyle = theme.wall;
  pen.beginPath();
  pen.roundRect(view.x - WALL, top - WALL, view.width + 2 * WALL, height + 2 * WALL, radius + WALL);
  pen.fill();

  pen.save();
  pen.beginPath();
  pen.roundRect(view.x, top, view.width, height, radius);
  pen.clip();
  pen.fillStyle = theme.well;
  pen.fillRect(view.x, top, view.width, height);
  const shade = pen.createLinearGradient(0, top, 0, top + height);
  shade.addColorStop(0, theme.shade);
  shade.addColorStop(0.7, "#00000000");
  pen.fillStyle = shade;
  pen.fillRect(view.x, top, view.width, height);
  if (cell >= SMALL_CELL / 2) drawGrid(easel, shape);
  drawHiddenRows(easel, shape);
  if (shape.deathCell) drawCross(easel, shape.deathCell);
  pen.restore();

  pen.beginPath();
  pen.rect(view.x, view.y, view.width, view.height);
  pen.clip();
}

/** @param {Easel} easel @param {Shape} shape */
function drawGrid({ pen, camera, theme }, { columns, rows }) {
  const { view } = camera;
  pen.fillStyle = theme.grid;
  for (let column = 2; column <= columns; column++) {
    pen.fillRect(camera.corner({ column, row: 1 }).x - 0.5, view.y, 1, view.height);
  }
  for (let row = 1; row < rows; row++) {
    pen.fillRect(view.x, camera.corner({ column: 1, row }).y - 0.5, view.width, 1);
  }
}

/** @param {Easel} easel @param {Shape} shape */
function drawHiddenRows({ pen, camera, theme }, { rows, visibleRows = rows }) {
  const { view } = camera;
  const bottom = Math.min(view.y + view.height, camera.corner({ column: 1, row: visibleRows }).y);
  const height = bottom - view.y;
  if (visibleRows >= rows || height <= 0) return;
  pen.fillStyle = theme.shade;
  pen.fillRect(view.x, view.y, view.width, height);
  pen.beginPath();
  for (let x = view.x - height; x < view.x + view.width; x += 12) {
    pen.moveTo(x, bottom);
    pen.lineTo(x + height, view.y);
  }
  pen.strokeStyle = theme.well;
  pen.lineWidth = 2.5;
  pen.stroke();
  pen.fillStyle = theme.wall;
  pen.fillRect(view.x, bottom - 1, view.width, 2);
}

/** @param {Easel} easel @param {import("./camera.js").Place} place */
function drawCross({ pen, camera, theme }, place) {
  const { x, y } = camera.middle(place);
  const arm = camera.cell * 0.19;
  pen.beginPath();
  for (const side of [-1, 1]) {
    pen.moveTo(x - arm, y - side * arm);
    pen.lineTo(x + arm, y + side * arm);
  }
  pen.strokeStyle = theme.wall;
  pen.lineWidth = camera.cell * 0.11;
  pen.stroke();
}

/**
 * The numbers keep their size however small the cells are. Where they would touch, some are left out.
 * @param {Easel} easel
 * @param {Shape} shape
 * @param {import("./camera.js").Place} [marked] Its row and column are always numbered, and stand out.
 */
export function drawRulers({ pen, camera, theme }, { columns, rows, isArray }, marked) {
  const { view, cell } = camera;
  const size = cell > 40 ? 13 : 11;
  pen.font = `600 ${rows > 99 ? 9 : size}px ${theme.font}`;
  pen.textBaseline = "middle";

  /**
   * @param {number} count
   * @param {number} room What one number takes up along the ruler.
   * @param {number | undefined} markedAt
   * @param {(at: number) => number} numberOf
   * @param {(at: number, text: string) => void} write
   */
  function drawRuler(count, room, markedAt, numberOf, write) {
    const step = [1, 2, 5, 10, 20, 50].find(step => step * cell >= room) ?? 100;
    for (let at = 1; at <= count; at++) {
      const isDue = numberOf(at) % step === 0 || (numberOf(at) === 1 && !isArray && step > 2);
      const isCrowded = markedAt !== undefined && Math.abs(at - markedAt) * cell < room;
      pen.fillStyle = at === markedAt ? theme.markedRuler : theme.ruler;
      if (at === markedAt || (isDue && !isCrowded)) write(at, String(numberOf(at)));
    }
  }

  pen.textAlign = "right";
  const rowNumber = (/** @type {number} */ row) => (isArray ? rows - row : row);
  drawRuler(rows, size + 3, marked?.row, rowNumber, (row, text) => {
    const { y } = camera.middle({ column: 1, row });
    if (camera.shows({ x: view.x, y })) pen.fillText(text, view.x - WALL - 4, y + 0.5);
  });
  pen.textAlign = "center";
  const columnNumber = (/** @type {number} */ column) => (isArray ? column - 1 : column);
  const widest = pen.measureText(String(columnNumber(columns))).width;
  drawRuler(columns, widest + 4, marked?.column, columnNumber, (column, text) => {
    const { x } = camera.middle({ column, row: 1 });
    if (camera.shows({ x, y: view.y })) pen.fillText(text, x, view.y + view.height + WALL + 11);
  });
}
