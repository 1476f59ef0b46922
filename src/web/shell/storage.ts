// The browser's storage, which may be refused, full or missing. src/app/shelf.rs and settings.ts describe the keys.

import { notify } from "./state";
import { say } from "./words";

const VERSION = 1;
let hasWarned = false;

class Store {
  #storage: () => Storage;
  /** What the browser would not take is still there for as long as the page is. */
  #unsaved = new Map<string, string | null>();

  /** Even naming a storage throws where it is refused. */
  constructor(storage: () => Storage) {
    this.#storage = storage;
  }

  items(): Record<string, string> {
    const items = new Map<string, string>();
    this.#try(storage => Object.entries(storage).forEach(([key, value]) => items.set(key, value)));
    for (const [key, value] of this.#unsaved) {
      if (value === null) items.delete(key);
      else items.set(key, value);
    }
    return Object.fromEntries([...items].filter(([key]) => key.startsWith("puyo.")));
  }

  set(key: string, value: string | null): void {
    const isSaved = this.#try(storage => (value === null ? storage.removeItem(key) : storage.setItem(key, value)));
    if (isSaved) this.#unsaved.delete(key);
    else this.#unsaved.set(key, value);
  }

  /** What is damaged counts as empty. */
  readObject(key: string): Record<string, unknown> {
    try {
      return { ...JSON.parse(this.items()[key]) };
    } catch {
      return {};
    }
  }

  /** What a later version wrote is left as it is. */
  changeObject(key: string, news: object): void {
    const old = this.readObject(key);
    if (Number(old.version ?? VERSION) <= VERSION) this.set(key, JSON.stringify({ ...old, ...news, version: VERSION }));
  }

  #try(use: (storage: Storage) => void): boolean {
    try {
      use(this.#storage());
      return true;
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      if (!hasWarned) queueMicrotask(() => notify(say(isFull ? "page.storage-full" : "page.storage-refused"), { stays: true }));
      hasWarned = true;
      return false;
    }
  }
}

export const allTabs = new Store(() => localStorage);
export const thisTab = new Store(() => sessionStorage);

let hasAsked = false;

/** A browser may delete a site's storage to make room, unless it has agreed not to. */
export function askToKeepStorage(): void {
  if (!hasAsked) void navigator.storage?.persist?.();
  hasAsked = true;
}
