// The first screen, which says where to start.

import type { ComponentChildren } from "preact";
import { pictures } from "#constants";
import type { Board, Overview } from "#types";
import { enter } from "../app";
import { Icon, Thumbnail } from "../parts/icon";
import { change } from "../state";
import { say } from "../words";

/** It is drawn before the app has started, and so at first without the overview. */
export function Home({ overview }: { overview?: Overview }) {
  const next = overview?.lessons.find(({ id }) => id === overview.nextLesson);
  const hasBegun = overview?.lessons.some(({ stepsDone }) => stepsDone > 0);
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
        <Tile board={pictures.learn} title={say("page.lessons")} onClick={() => change({ lobby: "course" })}>
          {next && hasBegun ? say("page.next-lesson", { title: next.title }) : say("page.lessons-tip")}
        </Tile>
        <Tile board={pictures.practise} title={say("page.practise")} onClick={() => enter([{ go: "practise" }])}>{say("page.practise-tip")}</Tile>
        <Tile board={pictures.puzzles} title={say("page.puzzles")} onClick={() => enter([{ go: "puzzles" }])}>
          {overview?.ratings.length ? say("page.your-rating", { rating: overview.rating }) : say("page.puzzles-tip")}
        </Tile>
        <Tile board={pictures.daily} title={say("page.daily")} onClick={() => enter(["daily"])}>
          {say(overview?.isDailySolved ? "page.daily-solved" : "page.daily-tip")}
        </Tile>
      </div>
      <div class="row others">
        <button onClick={() => enter([{ go: "build" }])}><Icon name="build" />{say("page.build")}</button>
        <button onClick={() => enter([{ go: "review" }])}><Icon name="review" />{say("page.review")}</button>
        <button onClick={() => change({ lobby: "record" })}><Icon name="record" />{say("page.record")}</button>
      </div>
    </section>
  );
}

function Tile({ board, title, onClick, children }: { board: Board; title: string; onClick: () => void; children: ComponentChildren }) {
  return (
    <button class="tile" onClick={onClick}>
      <Thumbnail board={board} />
      <span><b>{title}</b> <small>{children}</small></span>
    </button>
  );
}
