// Added to the page by browser.rs: uses the controls, and writes down what each one shows.
(async () => {
  const key = key => dispatchEvent(new KeyboardEvent("keydown", { key }));
  const seen = [];
  const look = () => {
    const cells = Array(30).fill(".");
    for (const sprite of document.querySelectorAll("#cells use")) {
      const kind = sprite.getAttribute("href").match(/^#(?:c|lit)(.)/);
      const at = 6 * (sprite.y.baseVal.value >> 5) + (sprite.x.baseVal.value >> 5);
      if (kind && sprite.getBBox().width > 0) cells[at] = kind[1];
    }
    seen.push(`${document.querySelector("h2").textContent}=${cells.join("")}`);
  };
  const slider = document.getElementById("slider");
  for (const action of [
    () => key("ArrowLeft"),
    () => key("ArrowRight"),
    () => document.getElementById("next").click(),
    () => key("End"),
    () => document.getElementById("back").click(),
    () => document.querySelectorAll("#links button")[1].click(),
    () => slider.dispatchEvent(new Event("input", { data: (slider.value = 6) })),
    () => key("Home"),
    () => new Promise(done => setTimeout(done, 8000, key(" "))),
  ]) {
    await action();
    look();
  }
  document.body.textContent = `seen[${seen.join(";")}]`;
})();
