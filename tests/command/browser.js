// The visits that browser.rs pays to page.html. Each returns what it saw.
/* oxlint-disable no-unused-vars -- browser.rs calls the visits by name. */
let frame;
const one = selector => frame.contentDocument.querySelector(selector);
const all = selector => [...frame.contentDocument.querySelectorAll(selector)];
const loaded = () => new Promise(done => (frame.onload = done));
const wait = duration => new Promise(done => setTimeout(done, duration));
const title = () => one(".pv-said h3").textContent;
const texts = selector => all(selector).map(node => node.textContent);
const button = action => one(`[data-action=${action}]`);

// Returns whether the page left the key to the browser.
const press = key =>
  frame.contentDocument.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));

function load(width = 800, height = 600, attributes = {}) {
  frame?.remove();
  frame = Object.assign(document.createElement("iframe"), { width, height, src: "page.html" }, attributes);
  document.body.append(frame);
  return loaded();
}

// The letter of the puyo at each pixel of the canvas, known by the colour of its skin.
function paintedLetters(kinds = /^p-(?:c|lit)([A-Z])/) {
  const letters = new Map();
  for (const sprite of all("symbol")) {
    const kind = sprite.id.match(kinds);
    if (kind) letters.set(parseInt(sprite.querySelectorAll("path")[1].getAttribute("fill").slice(1), 16), kind[1]);
  }
  const { width, height } = one("canvas");
  const { data } = one("canvas").getContext("2d").getImageData(0, 0, width, height);
  return Array.from({ length: width * height }, (_, at) =>
    letters.get((data[4 * at] << 16) | (data[4 * at + 1] << 8) | data[4 * at + 2]),
  );
}

// Reads the field back from the canvas, at each puyo's cheek. The margins are those of camera.js.
function paintedField(kinds) {
  const { width, height, dataset } = one("canvas");
  const cell = Math.floor(Math.min(88, (width - 30) / dataset.columns, (height - 27) / dataset.rows));
  const [left, top] = [25 + (width - 30 - cell * dataset.columns) / 2, 5 + (height - 27 - cell * dataset.rows) / 2];
  const letters = paintedLetters(kinds);
  let field = "";
  for (let row = 0; row < dataset.rows; row++) {
    for (let column = 0; column < dataset.columns; column++) {
      field += letters[Math.floor(top + (row + 0.66) * cell) * width + Math.floor(left + (column + 0.22) * cell)] ?? ".";
    }
  }
  return field;
}

function slideTo(at) {
  one(".pv-slider").value = at;
  one(".pv-slider").dispatchEvent(new Event("input"));
}

async function stepping() {
  await load();
  const seen = [];
  for (const action of [
    () => press("ArrowLeft"),
    () => press("ArrowRight"),
    () => button("next").click(),
    () => press("End"),
    () => button("back").click(),
    () => all(".pv-contents button")[1].click(),
    () => slideTo(6),
    () => press("Home"),
    () => (press(" "), wait(12000)),
  ]) {
    await action();
    seen.push([title(), paintedField()]);
  }
  return seen;
}

async function game() {
  await load();
  const pops = ["PageDown", "PageDown", "PageDown", "PageUp", "PageUp", "PageUp"].map(key => {
    press(key);
    return `${title()} at ${texts("[aria-current]")}, frame ${one(".pv-slider").value}`;
  });
  const sprites = selector => all(`${selector} use`).map(node => node.getAttribute("href"));
  const [lastMove, next] = [sprites(".pv-move:last-child"), sprites(".pv-next")];
  return { list: texts(".pv-contents li"), lastMove, next, site: one("a").href, key: texts(".pv-key li"), pops };
}

async function playback() {
  await load();
  const delays = [];
  frame.contentWindow.setTimeout = (_, delay) => delays.push(delay);
  for (const key of [" ", "Home", "+", " ", "Home", "-", "-", " ", "Home"]) press(key);
  frame.contentWindow.setTimeout = () => 0;
  button("next").focus();
  const spaceIsLeftToButton = press(" ");
  button("next").dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
  const spacePlaysAfterClick = !press(" ") && title() === "link 1: fall";
  return { delays, spaceIsLeftToButton, spacePlaysAfterClick };
}

async function afterBack() {
  await load();
  slideTo(4);
  await wait(100);
  frame.contentWindow.location.href = "page.html?elsewhere";
  await loaded();
  history.back();
  await loaded();
  await wait(100);
  return [one(".pv-slider").value, title()];
}

async function withoutScripts() {
  await load(800, 600, { sandbox: "allow-same-origin" });
  const puyos = all(".pv-board use").filter(sprite => sprite.getBoundingClientRect().width > 0).length;
  return { title: title(), puyos, hasControls: one(".pv-controls").checkVisibility() };
}

async function forcedColors() {
  await load();
  const style = selector => frame.contentWindow.getComputedStyle(one(selector));
  return { isForced: matchMedia("(forced-colors: active)").matches, isLikeText: style(".pv-controls path").stroke === style(".pv-controls button").color };
}

async function layout(width, height) {
  await load(width, height);
  press("PageDown");
  const box = selector => one(selector).getBoundingClientRect();
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const parts = [".pv-header", ".pv-board", ".pv-now", ".pv-more", ".pv-slider", ".pv-buttons"];
  const misplaced = parts.filter(part => {
    const { left, top, right, bottom } = box(part);
    const isOnScreen = left >= 0 && top >= 0 && right <= width && bottom <= height;
    return !isOnScreen || parts.some(other => other !== part && overlap(box(part), box(other)));
  });
  const cutOff = [".pv-header", ".pv-now"].filter(part => one(part).scrollHeight > one(part).clientHeight + 1);
  const buttons = all("button, select").filter(node => node.checkVisibility());
  const smallestButton = Math.min(...buttons.flatMap(node => [node.offsetWidth, node.offsetHeight]));
  const share = Math.max(box("canvas").width / width, box("canvas").height / height);
  return { misplaced, cutOff, smallestButton, share, list: box(".pv-more").height };
}

async function firstFall() {
  // The cells must be large enough for a pixel of pure skin.
  await load(2800, 2200);
  press("PageDown");
  let repaints = 0;
  frame.contentWindow.requestAnimationFrame = () => ++repaints;
  press("ArrowRight");
  const puyos = paintedField().replaceAll(".", "").length;
  return { title: title(), isAnimated: repaints > 0, nodes: all("*").length, puyos };
}

async function calls(count) {
  await load();
  return Array.from({ length: count }, () => {
    press("ArrowRight");
    const stack = all(".pv-stack li").map(item => `${item.className.slice(3)} ${item.textContent}`);
    return [texts(".pv-said p").join(" / "), stack];
  });
}

// The puyos that are lit in each of these snapshots.
async function walking(order) {
  await load();
  return order.map(at => {
    slideTo(at);
    return [texts(".pv-said p")[0], paintedField(/^p-lit([A-Z])/).replaceAll(".", "")];
  });
}

async function zoomed() {
  await load(390, 664);
  for (let times = 0; times < 3; times++) button("zoomIn").click();
  const showsRed = () => paintedLetters().filter(letter => letter === "R").length > 1000;
  const showsRedAtFirst = showsRed();
  press("ArrowRight");
  return { showsRedAtFirst, showsThePop: showsRed() };
}
