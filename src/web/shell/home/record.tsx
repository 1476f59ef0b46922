// A person's bests, and how their games and their rating have gone.

import type { GameEntry, Overview } from "#types";
import { enter } from "../app";
import { state } from "../state";
import { say } from "../words";

/** More bars than this would be too thin on a phone. */
const MOST_GAMES = 30;

export function Record({ overview: { bests, games, lessons, ratings, rating, puzzlesSolved } }: { overview: Overview }) {
  const figures: [string, string][] = [
    [say("page.rating"), String(rating)],
    [say("page.puzzles-solved"), String(puzzlesSolved)],
    [say("page.lessons"), `${lessons.filter(({ steps, stepsDone }) => stepsDone === steps).length} / ${lessons.length}`],
    ...bests,
  ];
  return (
    <section id="record" class="lobby" aria-label={say("page.record")}>
      <h2>{say("page.record")}</h2>
      <dl>{figures.map(([label, value]) => <div class="card"><dt>{label}</dt><dd>{value}</dd></div>)}</dl>
      <section class="card">
        <h2>{say("page.game-trend")}</h2>
        {games.length > 0 ? <Games games={games.slice(-MOST_GAMES)} /> : <p class="tip">{say("page.no-games")}</p>}
        <button onClick={() => enter([{ go: "practise" }])}>{say("page.practise")}</button>
      </section>
      <section class="card">
        <h2>{say("page.rating-trend")}</h2>
        {ratings.length > 1 ? <Ratings ratings={ratings} /> : <p class="tip">{say("page.no-ratings")}</p>}
        <button onClick={() => enter(["ladder"])}>{say("page.puzzles")}</button>
      </section>
    </section>
  );
}

function Games({ games }: { games: GameEntry[] }) {
  const top = Math.max(5, ...games.map(game => game.links));
  return (
    <ol class="bars">
      {games.map(({ time, links, score, isSuccess }) => (
        <li class={isSuccess ? "met" : ""} style={{ "--share": String(links / top) }} title={say("page.game-entry", { day: new Date(time).toLocaleDateString(state.language), links, score })}>
          {links}
        </li>
      ))}
    </ol>
  );
}

function Ratings({ ratings }: { ratings: number[] }) {
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  const points = ratings.map((rating, index) => `${index / (ratings.length - 1)},${(most - rating) / (most - least || 1)}`);
  return (
    <div class="curve" role="img" aria-label={say("page.rating-range", { least, most })}>
      <span>{most}</span>
      <span>{least}</span>
      <svg viewBox="0 0 1 1" preserveAspectRatio="none"><polyline points={points.join(" ")} /></svg>
    </div>
  );
}
