// What the game is, and the keys of the screen.

import type { Body, DrawnDesk } from "#types";
import { Check } from "../parts/options";
import { chooseHand } from "../storage";
import { words } from "../words";
import { Modal } from "./modal";

export function Help({ body, isLeftHanded }: { body: Body; isLeftHanded: boolean }) {
  return (
    <Modal id="help" title={words.help}>
      <p>{words.introduction}</p>
      <Check label={words.leftHanded} isOn={isLeftHanded} onChange={chooseHand} />
      <div class="keys">
        {[...keysOf(body), ...words.commonKeys].map(([title, keys]) => (
          <section>
            <h3>{title}</h3>
            <dl>{keys.map(([key, meaning]) => <><dt>{key}</dt><dd>{meaning}</dd></>)}</dl>
          </section>
        ))}
      </div>
    </Modal>
  );
}

function keysOf(body: Body): DrawnDesk["keys"] {
  if ("trace" in body) return words.traceKeys;
  if ("review" in body) return words.reviewKeys;
  // A page is not quit.
  return body.desk.keys.map(([title, keys]) => [title, keys.filter(([key]) => key !== "q")]);
}
