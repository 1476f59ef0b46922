// A game, move by move.

import type { Landing, Measured, Reviewing } from "#types";
import EXAMPLE from "../../../../fixtures/game.txt";
import { act, sourceOf } from "../app";
import { useKeys } from "../events";
import { StillBoard, rowsInUse } from "../parts/board";
import { Icon } from "../parts/icon";
import { change } from "../state";
import { words } from "../words";
import { Graph } from "./graph";

const askToOpen = () => change({ dialog: { kind: "open" } });
const show = (index: number) => act({ showMove: Math.max(0, index) });
const playOn = () => act({ takeTo: "practise" });

export function ReviewScreen({ review }: { review: Reviewing | null }) {
  return <section id="review" aria-label={words.screen.review}><Contents review={review} /></section>;
}

function Contents({ review }: { review: Reviewing | null }) {
  if (!review || review.refusal) return <Invitation refusal={review?.refusal} />;
  if (review.judged.moves.length > 0) return <Result review={review} />;
  return <div class="empty"><h2>{words.reviewing}</h2><progress value={review.progress} aria-label={words.reviewProgress} /></div>;
}

function Invitation({ refusal }: { refusal?: string | null }) {
  return (
    <div class="empty">
      <svg class="emblem"><use href="#i-review" /></svg>
      <h2>{words.reviewTitle}</h2>
      <p>{words.reviewTip}</p>
      <p role="alert" class="bad">{refusal && words.cannotReview(refusal)}</p>
      <p class="row">
        <button class="primary" onClick={askToOpen}>{words.pasteGame}</button>
        <button onClick={() => act({ open: ["review", sourceOf(EXAMPLE)] })}>{words.seeExample}</button>
      </p>
    </div>
  );
}

function Result({ review }: { review: Reviewing }) {
  const { judged: { moves, summary, moments }, current, comparisons } = review;
  const { played, better, remark } = moves[current];
  // Empty rows are left out, so that the puyos are large enough on a phone.
  const rows = rowsInUse(better ? [played.board, better.board] : [played.board]);

  const others = [...moves.keys()].filter(at => moves[at].remark && !moments.includes(at));

  useKeys(({ key }) => {
    const wanted = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: moves.length - 1 }[key];
    if (wanted !== undefined) show(wanted);
    else if (key === "Enter") playOn();
    else return false;
    return true;
  });

  return (
    <div class="result">
      <div class="bar">
        <h2 class="heading">{words.reviewHeading(moves.length, review.longest)}</h2>
        <button class="last" onClick={askToOpen}>{words.open}</button>
      </div>
      <Graph review={review} />
      <div class="boards">
        <Figure title={words.playedMove(current + 1, played.place)} landing={played} rows={rows} />
        {better && <Figure title={words.betterMove(better.place)} landing={better} rows={rows} class="better" />}
      </div>
      <div class="words">
        <div class="verdict" aria-live="polite">
          {remark && <p class="remark">{remark}</p>}
          {better?.reason && <p>{words.whyBetter(better.reason)}</p>}
        </div>
        <div class="card">{summary.map(line => <p>{line}</p>)}</div>
        <Remarks title={words.moments} moves={moves} listed={moments} />
        <Remarks title={words.remarks} moves={moves} listed={others} />
        <div class="card comparisons">
          <h2>{words.samePairs}</h2>
          {comparisons?.map(text => <p>{text}</p>) ?? <progress value={review.progress} aria-label={words.coachProgress} />}
        </div>
      </div>
      <div class="row">
        <button aria-label={words.moveBefore} onClick={() => show(current - 1)}><Icon name="left" /></button>
        <button aria-label={words.nextMove} onClick={() => show(current + 1)}><Icon name="right" /></button>
        <button class="primary" onClick={playOn}>{words.playOn}</button>
      </div>
    </div>
  );
}

function Remarks({ title, moves, listed }: { title: string; moves: Measured[]; listed: number[] }) {
  if (listed.length === 0) return null;
  return (
    <div class="card remarks">
      <h2>{title}</h2>
      {listed.map(at => <button class={moves[at].isMistake ? "bad" : ""} onClick={() => show(at)}><b>{at + 1}</b>{moves[at].remark}</button>)}
    </div>
  );
}

function Figure({ title, landing, rows, ...rest }: { title: string; landing: Landing; rows: number; class?: string }) {
  const { board, fired, built, waiting } = landing;
  return (
    <figure {...rest}>
      <figcaption><b>{title}</b><small>{fired > 0 ? words.fired(fired) : words.builtAndWaiting(built, waiting)}</small></figcaption>
      <StillBoard picture={{ ...board, shape: { ...board.shape, rows } }} label={title} />
    </figure>
  );
}
