// Turns a file into text.

import { useState } from "preact/hooks";
import { words } from "../words";

export interface FileFault {
  text: string;
  remedies: { label: string; apply: () => void }[];
}

const MOST_BYTES = 4 << 20;
const OTHER_ENCODINGS = ["shift_jis", "euc-kr", "utf-16"];

export function useFile(onText: (text: string) => void) {
  const [fault, setFault] = useState<FileFault>();

  async function readFile(file: File, encoding = "utf-8"): Promise<void> {
    if (file.size > MOST_BYTES) return setFault({ text: words.fileTooLong, remedies: [] });
    if (file.type.startsWith("image/")) return setFault({ text: words.fileIsPicture, remedies: [] });
    let text;
    try {
      text = new TextDecoder(encoding, { fatal: true }).decode(await file.arrayBuffer());
    } catch {
      const remedy = (other: string) => ({ label: words.readAs(other), apply: () => void readFile(file, other) });
      return setFault({ text: words.fileIsNot(encoding), remedies: OTHER_ENCODINGS.filter(other => other !== encoding).map(remedy) });
    }
    setFault(undefined);
    onText(text);
  }

  return { fault, readFile, forgetFile: () => setFault(undefined) };
}
