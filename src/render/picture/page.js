"use strict";
const byId = id => document.getElementById(id);
const frames = [...byId("frames").content.children];
const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
const icon = byId("play").querySelector("path");
const icons = { play: icon.getAttribute("d"), pause: "M9 6V18M15 6V18" };
let current = 0;
let timer = null;

const links = frames.flatMap((frame, at) => {
  if (!frame.dataset.link) return [];
  const button = byId("links").appendChild(document.createElement("li")).appendChild(document.createElement("button"));
  button.textContent = frame.dataset.link;
  button.onclick = () => go(at);
  return [{ at, button }];
});

function show(wanted) {
  const at = Math.max(0, Math.min(frames.length - 1, wanted));
  const animates = at === current + 1 && !isCalm;
  current = at;
  byId("cells").replaceChildren();
  for (const placed of frames[at].dataset.sprites.split(" ").filter(Boolean)) {
    const [id, x, y, drop] = placed.split(",");
    const sprite = byId("cells").appendChild(document.createElementNS(byId("board").namespaceURI, "use"));
    sprite.setAttribute("href", "#" + id);
    sprite.setAttribute("x", x);
    sprite.setAttribute("y", y);
    if (animates && drop > 0) {
      sprite.animate({ transform: [`translateY(${-drop}px)`, "none"] }, { duration: 260, easing: "ease-in" });
    }
  }
  byId("now").replaceChildren(...frames[at].cloneNode(true).children);
  byId("slider").value = at;
  const latest = links.findLast(link => link.at <= at);
  for (const link of links) link.button.setAttribute("aria-current", link === latest);
  latest?.button.scrollIntoView({ block: "nearest" });
}

function pause() {
  clearTimeout(timer);
  timer = null;
  icon.setAttribute("d", icons.play);
}

function play() {
  if (current === frames.length - 1) return pause();
  icon.setAttribute("d", icons.pause);
  timer = setTimeout(() => {
    show(current + 1);
    play();
  }, frames[current].dataset.delay);
}

function go(at) {
  pause();
  show(at);
}

const actions = {
  first: () => go(0),
  back: () => go(current - 1),
  next: () => go(current + 1),
  last: () => go(frames.length - 1),
  play: () => {
    if (timer !== null) return pause();
    if (current === frames.length - 1) show(0);
    play();
  },
};
for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
byId("slider").oninput = event => go(Number(event.target.value));
addEventListener("keydown", event => {
  const action = { Home: "first", ArrowLeft: "back", ArrowRight: "next", End: "last", " ": "play" }[event.key];
  if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  actions[action]();
});
show(0);
