// Turns a file into text, and gives one away.

import { useState } from "preact/hooks";
import { say } from "../words";

export interface FileFault {
  text: string;
  remedies: { label: string; apply: () => void }[];
}

const MOST_BYTES = 4 << 20;
const OTHER_ENCODINGS = ["shift_jis", "euc-kr", "utf-16"];

/** A page cannot tell whether the browser did save it, so the sentence that this returns does not say so. */
export function offerFile(file: File): string {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return say("page.file-offered", { name: file.name });
}

export function useFile(onText: (text: string) => void) {
  const [fault, setFault] = useState<FileFault>();

  async function readFile(file: File, encoding = "utf-8"): Promise<void> {
    if (file.size > MOST_BYTES) return setFault({ text: say("page.file-too-long"), remedies: [] });
    if (file.type.startsWith("image/")) return setFault({ text: say("page.file-is-picture"), remedies: [] });
    let text;
    try {
      text = new TextDecoder(encoding, { fatal: true }).decode(await file.arrayBuffer());
    } catch {
      const remedy = (other: string) => ({ label: say("page.read-as", { encoding: other }), apply: () => void readFile(file, other) });
      return setFault({ text: say("page.file-is-not", { encoding }), remedies: OTHER_ENCODINGS.filter(other => other !== encoding).map(remedy) });
    }
    setFault(undefined);
    onText(text);
  }

  return { fault, readFile, forgetFile: () => setFault(undefined) };
}
