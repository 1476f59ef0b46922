// A chain to watch.

import { useRef } from "preact/hooks";
import { type Controls, Viewer } from "../parts/viewer";
import { closeDialog } from "../state";
import { Modal } from "./modal";

export function Player({ title, text }: { title: string; text: string }) {
  const controls = useRef<Controls | null>(null);
  return (
    <Modal id="player" title={title} onKeyDown={event => (event.key === "q" ? closeDialog() : controls.current?.handleKey(event))}>
      <Viewer text={text} plays controls={controls} />
    </Modal>
  );
}
