// What the game is, and the keys of the screen.

import type { Body } from "#types";
import { named } from "../parts/options";
import { type Label, say } from "../words";
import { Modal } from "./modal";

type Group = [title: string, keys: [keys: string, meaning: string][]];

const TRACE_KEYS: [string, Label][] = [
  ["← →", "page.key-step"],
  ["Home End", "page.key-ends"],
  ["PgUp PgDn", "page.key-pops"],
  ["Space", "page.key-pause"],
  ["+ -", "page.key-speed"],
  ["d", "page.detail"],
  ["e", "page.build-on-it"],
];
const REVIEW_KEYS: [string, Label][] = [["← →", "page.key-step"], ["Home End", "page.key-ends"], ["Enter", "page.play-on"]];
const COMMON_KEYS: [string, Label][] = [["Ctrl-V", "page.key-paste"], ["l s", "page.share"], ["Esc Tab", "page.key-leave"]];

export function Help({ body }: { body?: Body }) {
  const groups: Group[] = [...keysOf(body), [say("page.everywhere"), named(COMMON_KEYS)]];
  return (
    <Modal id="help" title={say("page.help")}>
      <p>{say("page.introduction")}</p>
      <p>{say("page.pair-tip")}</p>
      <div class="keys">
        {groups.map(([title, keys]) => (
          <section>
            <h3>{title}</h3>
            <dl>{keys.map(([key, meaning]) => <><dt>{key}</dt><dd>{meaning}</dd></>)}</dl>
          </section>
        ))}
      </div>
    </Modal>
  );
}

function keysOf(body?: Body): Group[] {
  if (!body) return [];
  if ("trace" in body) return [[say("page.trace"), named(TRACE_KEYS)]];
  if ("review" in body) return [[say("page.review"), named(REVIEW_KEYS)]];
  // A page is not quit.
  return body.desk.keys.map(([title, keys]) => [title, keys.filter(([key]) => key !== "q")]);
}
