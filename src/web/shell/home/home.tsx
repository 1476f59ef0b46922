// The first screen, which says where to start.

import type { ComponentChildren } from "preact";
import { pictures } from "#constants";
import type { Board, Screen } from "#types";
import { enter } from "../app";
import { SCREEN_NAMES } from "../header";
import { Icon, Thumbnail } from "../parts/icon";
import { say } from "../words";

export function Home() {
  return (
    <section id="home" class="lobby" aria-label={say("page.home")}>
      <div class="hero">
        <Thumbnail board={pictures.watch} />
        <h2>{say("page.welcome")}</h2>
        <p>{say("page.welcome-tip")}</p>
        <div class="row">
          <button class="primary" onClick={() => enter([{ go: "trace" }, "clear"], { purpose: "watch" })}><Icon name="play" />{say("page.watch")}</button>
          <button onClick={() => enter([{ go: "trace" }], { purpose: "paste" })}><Icon name="paste" />{say("page.paste-field")}</button>
        </div>
      </div>
      <div class="tiles">
        <Tile board={pictures.practise} title={say("page.practise")} onClick={() => enter([{ go: "practise" }])}>{say("page.practise-tip")}</Tile>
        <Tile board={pictures.puzzles} title={say("page.puzzles")} onClick={() => enter([{ go: "puzzles" }])}>{say("page.puzzles-tip")}</Tile>
      </div>
      <div class="row others">
        {(["build", "review"] satisfies Screen[]).map(screen => (
          <button onClick={() => enter([{ go: screen }])}><Icon name={screen} />{say(SCREEN_NAMES[screen])}</button>
        ))}
      </div>
    </section>
  );
}

export function Tile({ board, title, onClick, children }: { board: Board; title: string; onClick: () => void; children: ComponentChildren }) {
  return (
    <button class="tile" onClick={onClick}>
      <Thumbnail board={board} />
      <span><b>{title}</b> <small>{children}</small></span>
    </button>
  );
}
