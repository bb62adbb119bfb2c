// Has the service worker store the site, and look for a new release.

import { noteStored } from "../../static/js/referee/connection.js";
import { ownScript } from "./trust.js";

export function keepForFlightMode() {
  // Over plain HTTP there is none. The site then works, but not without the network.
  const workers = navigator.serviceWorker;
  if (!workers) return;

  async function refresh() {
    if (document.hidden) return;
    try {
      const registration = await workers.register(ownScript("../../../service-worker.js"));
      await registration.update();
    } catch {
      // There is no network, or the browser refuses. The next occasion may be better.
    }
  }

  async function askIfStored() {
    (await workers.ready).active?.postMessage("stored?");
  }

  workers.onmessage = noteStored;
  addEventListener("online", refresh);
  // An installed page can go for weeks without being loaded again.
  document.addEventListener("visibilitychange", refresh);
  void refresh();
  void askIfStored();
}
