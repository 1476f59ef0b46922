// The hosted page installs itself, and says when a newer version has come.

import { notify } from "./state";
import { say } from "./words";

export function installOffline(): void {
  // The one file has no manifest, and a browser has no service workers for a site without HTTPS.
  if (!document.querySelector("link[rel=manifest]") || !navigator.serviceWorker) return;
  let isInstalled = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (isInstalled) notify(say("page.updated"), { stays: true, choice: { label: say("page.reload"), apply: () => location.reload() } });
    isInstalled = true;
  });
  navigator.serviceWorker.register("service-worker.js").catch(() => notify(say("page.not-installed")));
}
