// What is drawn under and over the sprites. A `progress` runs from 0 to 1.

import { clamp } from "./camera.js";

/** @typedef {import("./scenery.js").Easel} Easel */
/** @typedef {import("./camera.js").Place} Place */

const TURN = 2 * Math.PI;
/** A larger pop is easy to see without rings. */
const MOST_BEACON_CELLS = 24;

/** Quick at first, and gentle at the end. @param {number} progress */
export function eased(progress) {
  return 1 - (1 - clamp(progress, 0, 1)) ** 3;
}

/** The light behind a cell that is being erased. @param {Easel} easel @param {Place} place @param {string} tone */
export function drawGlow({ pen, camera }, place, tone, strength = 1) {
  const { x, y } = camera.middle(place);
  const radius = camera.cell * (0.6 + 0.35 * strength);
  const light = pen.createRadialGradient(x, y, camera.cell * 0.3, x, y, radius);
  light.addColorStop(0, `${tone}b0`);
  light.addColorStop(1, `${tone}00`);
  pen.fillStyle = light;
  pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

/** A ring that spreads, and drops that fly apart. @param {Easel} easel @param {Place} place @param {string} tone @param {number} progress */
export function drawBurst({ pen, camera, theme }, place, tone, progress) {
  const { x, y } = camera.middle(place);
  const { cell } = camera;
  pen.globalAlpha = (1 - progress) ** 3;
  pen.strokeStyle = theme.text;
  pen.lineWidth = cell * 0.1;
  pen.beginPath();
  pen.arc(x, y, cell * (0.35 + 0.4 * eased(progress)), 0, TURN);
  pen.stroke();

  pen.globalAlpha = 1;
  pen.fillStyle = tone;
  for (let drop = 0; drop < 7; drop++) {
    // The place turns the drops, so that no two neighbours burst alike.
    const angle = (drop / 7) * TURN + place.column * 2 + place.row;
    const distance = cell * (0.2 + (drop % 2 ? 0.6 : 0.9) * eased(progress));
    const sag = cell * 0.5 * progress ** 2;
    pen.beginPath();
    pen.arc(
      x + distance * Math.cos(angle),
      y + distance * Math.sin(angle) + sag,
      cell * 0.16 * (1 - progress),
      0,
      TURN,
    );
    pen.fill();
  }
}

/** Words that rise from a place and fade. @param {Easel} easel @param {Place} place @param {string} text @param {number} progress */
export function drawBanner({ pen, camera, theme }, place, text, progress) {
  const { view, cell } = camera;
  const size =
    Math.min(clamp(cell * 0.8, 18, 40), (1.4 * view.width) / text.length) * (0.5 + 0.5 * eased(5 * progress));
  pen.font = `900 ${size}px ${theme.font}`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  const half = pen.measureText(text).width / 2 + 5;
  const middle = camera.middle(place);
  const x = clamp(middle.x, view.x + half, view.x + view.width - half);
  const y = clamp(middle.y - size * (0.5 + eased(progress)), view.y + size, view.y + view.height - size);
  pen.globalAlpha = clamp(4 * (1 - progress), 0, 1);
  pen.strokeStyle = theme.ink;
  pen.lineWidth = size / 4;
  pen.strokeText(text, x, y);
  pen.fillStyle = theme.accent;
  pen.fillText(text, x, y);
  pen.globalAlpha = 1;
}

/** Strokes the pen's path with a dark edge, so that it shows on any puyo. @param {Easel} easel @param {string} color @param {number} width */
function strokeOutlined({ pen, theme }, color, width) {
  pen.strokeStyle = theme.ink;
  pen.lineWidth = width + Math.min(2, width);
  pen.stroke();
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.stroke();
}

/** A frame round one cell. @param {Easel} easel @param {Place} place @param {string} color */
export function drawOutline(easel, place, color, { isDashed = false, weight = 1 } = {}) {
  const { pen, camera } = easel;
  const { x, y } = camera.corner(place);
  const { cell } = camera;
  pen.beginPath();
  pen.roundRect(x + cell * 0.05, y + cell * 0.05, cell * 0.9, cell * 0.9, cell * 0.2);
  pen.setLineDash(isDashed ? [cell * 0.1, cell * 0.17] : []);
  strokeOutlined(easel, color, weight * clamp(cell * 0.055, 1, 3));
  pen.setLineDash([]);
}

/** A small arrowhead on the edge between two neighbours. @param {Easel} easel @param {Place} from @param {Place} to @param {string} color */
export function drawArrow(easel, from, to, color) {
  const { pen, camera } = easel;
  const [start, end] = [camera.middle(from), camera.middle(to)];
  const size = camera.cell * 0.13;
  pen.save();
  pen.translate((start.x + end.x) / 2, (start.y + end.y) / 2);
  pen.rotate(Math.atan2(end.y - start.y, end.x - start.x));
  pen.beginPath();
  pen.moveTo(-size, -size * 1.1);
  pen.lineTo(size, 0);
  pen.lineTo(-size, size * 1.1);
  pen.closePath();
  strokeOutlined(easel, color, size / 2);
  pen.fillStyle = color;
  pen.fill();
  pen.restore();
}

/**
 * Rings that close in on a few cells, which are too small to be found without them.
 * @param {Easel} easel @param {Place[]} places @param {string} color @param {number} progress
 */
export function drawBeacons(easel, places, color, progress) {
  const { pen, camera } = easel;
  if (places.length > MOST_BEACON_CELLS) return;
  const reach = camera.cell + 12;
  /** @type {{ left: number, right: number, top: number, bottom: number }[]} */
  const boxes = [];
  for (const { x, y } of places.map(place => camera.middle(place))) {
    const box = boxes.find(
      ({ left, right, top, bottom }) => x > left - reach && x < right + reach && y > top - reach && y < bottom + reach,
    );
    if (box) {
      [box.left, box.right] = [Math.min(box.left, x), Math.max(box.right, x)];
      [box.top, box.bottom] = [Math.min(box.top, y), Math.max(box.bottom, y)];
    } else {
      boxes.push({ left: x, right: x, top: y, bottom: y });
    }
  }
  for (const { left, right, top, bottom } of boxes) {
    const radius = Math.hypot(right - left, bottom - top) / 2 + reach;
    pen.beginPath();
    pen.arc((left + right) / 2, (top + bottom) / 2, radius + 40 * (1 - eased(progress)), 0, TURN);
    strokeOutlined(easel, color, 2.5);
  }
}
