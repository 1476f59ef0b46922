// A game, move by move.

import { useRef } from "preact/hooks";
import type { Landing, Measured, Reviewing } from "#types";
import EXAMPLE from "../../../../fixtures/game.txt";
import { act, sourceOf } from "../app";
import { useKeys } from "../events";
import { StillBoard, cropped, highestRow, sizeOf } from "../parts/board";
import { Icon, Move } from "../parts/icon";
import { Sentence } from "../parts/sentence";
import { showDialog } from "../state";
import { say } from "../words";
import { Graph } from "./graph";

const show = (index: number) => act({ showMove: Math.max(0, index) });
const playOn = () => act({ takeTo: "practise" });

export function ReviewScreen({ review }: { review: Reviewing | null }) {
  return (
    <section id="review" aria-label={say("page.review")}>
      <div class="bar">
        <button class="chooser" aria-haspopup="dialog" onClick={() => showDialog("open")}>
          <span class="heading">{review?.judged.moves.length ? say("page.review-heading", { moves: review.judged.moves.length, links: review.longest }) : say("page.review")}</span>
          <Icon name="choose" />
        </button>
      </div>
      <Contents review={review} />
    </section>
  );
}

function Contents({ review }: { review: Reviewing | null }) {
  if (!review || review.refusal) return <Invitation refusal={review?.refusal} />;
  if (review.judged.moves.length > 0) return <Result review={review} />;
  return <div class="empty"><h2>{say("page.reviewing")}</h2><progress value={review.progress} aria-label={say("page.progress")} /></div>;
}

function Invitation({ refusal }: { refusal?: string | null }) {
  return (
    <div class="empty">
      <svg class="emblem" aria-hidden="true"><use href="#i-review" /></svg>
      <h2>{say("page.review-title")}</h2>
      <p>{say("page.review-tip")}</p>
      <p role="alert" class="bad">{refusal && <Sentence text={say("page.cannot-review", { reason: refusal })} />}</p>
      <p class="row">
        <button class="primary" onClick={() => showDialog("open")}>{say("page.paste-game")}</button>
        <button onClick={() => act({ open: ["review", sourceOf(EXAMPLE)] })}>{say("page.see-example")}</button>
      </p>
    </div>
  );
}

function Result({ review }: { review: Reviewing }) {
  const { judged: { moves, summary, moments }, current, comparisons } = review;
  const { played, better, remark, isMistake } = moves[current];
  const top = useRef<HTMLDivElement>(null);
  // Empty rows are left out, so that the puyos are large enough on a phone.
  const rows = Math.min(played.board.shape.rows, Math.max(5, highestRow(played.board), highestRow((better ?? played).board)) + 1);
  const others = [...moves.keys()].filter(at => moves[at].remark && !moments.includes(at));

  function visit(index: number): void {
    show(index);
    top.current?.scrollTo({ top: 0, behavior: "smooth" });
  }

  useKeys(({ key }) => {
    const wanted = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: moves.length - 1 }[key];
    if (wanted !== undefined) show(wanted);
    else if (key === "Enter") playOn();
    else return false;
    return true;
  });

  return (
    <>
      <div class="result" ref={top}>
        <Graph review={review} />
        <div class="move-shown">
          <div class="verdict" aria-live="polite">
            {remark && <p class={isMistake ? "remark bad" : "remark"}>{remark}</p>}
            {better?.reason && <p>{say("page.why-better", { merit: better.reason })}</p>}
          </div>
          <div class="boards">
            <Figure title={say("page.move-number", { number: current + 1 })} landing={played} rows={rows} />
            {better && <Figure title={say("page.better-move")} landing={better} rows={rows} class="better" />}
          </div>
        </div>
        <div class="words" tabIndex={0} role="region" aria-label={say("page.remarks")}>
          <Remarks title={say("page.moments")} moves={moves} listed={moments} onChoose={visit} />
          <div class="card">{summary.map(line => <p>{line}</p>)}</div>
          <Remarks title={say("page.remarks")} moves={moves} listed={others} onChoose={visit} />
          <div class="card comparisons">
            <h2>{say("page.same-pairs")}</h2>
            {comparisons?.map(text => <p>{text}</p>) ?? <progress value={review.progress} aria-label={say("page.progress")} />}
          </div>
        </div>
      </div>
      <div class="row foot">
        <button aria-label={say("page.move-before")} onClick={() => show(current - 1)}><Icon name="left" /></button>
        <button aria-label={say("page.next-move")} onClick={() => show(current + 1)}><Icon name="right" /></button>
        <button class="primary" onClick={playOn}>{say("page.play-on")}</button>
      </div>
    </>
  );
}

function Remarks({ title, moves, listed, onChoose }: { title: string; moves: Measured[]; listed: number[]; onChoose: (index: number) => void }) {
  if (listed.length === 0) return null;
  return (
    <div class="card remarks">
      <h2>{title}</h2>
      {listed.map(at => <button class={moves[at].isMistake ? "bad" : ""} onClick={() => onChoose(at)}><b>{at + 1}</b>{moves[at].remark}</button>)}
    </div>
  );
}

function Figure({ title, landing, rows, ...rest }: { title: string; landing: Landing; rows: number; class?: string }) {
  const { icon, fired, built, waiting } = landing;
  const picture = cropped(landing.board, rows);
  return (
    <figure {...rest} style={sizeOf(picture.shape)}>
      <figcaption>
        <b>{title}</b> <Move {...icon} />
        <small>{fired > 0 ? say("page.chain", { links: fired }) : say("page.built-and-waiting", { built, waiting })}</small>
      </figcaption>
      <StillBoard picture={picture} label={title} />
    </figure>
  );
}
