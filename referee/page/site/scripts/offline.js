// Has the service worker store the site for flight mode, and look for new releases.

import { noteWorksOffline, pause, worksOffline } from "../../static/js/referee/connection.js";
import { trustedUrl } from "./trusted-url.js";

const FIRST_PAUSE_MS = 2000;
const MAX_PAUSE_MS = 120_000;

export async function keepForFlightMode() {
  // Plain HTTP has no service workers. The site then works, but only with a network.
  if (!navigator.serviceWorker) return;
  navigator.serviceWorker.onmessage = noteWorksOffline;
  addEventListener("online", fetchLatestRelease);
  // An installed page can go for weeks without being loaded again.
  document.addEventListener("visibilitychange", fetchLatestRelease);

  // One failed download fails the whole installation, and the browser does not try it again.
  for (let backoff = FIRST_PAUSE_MS; !worksOffline(); backoff *= 2) {
    void askIfStored();
    await fetchLatestRelease();
    await pause(Math.min(backoff, MAX_PAUSE_MS));
  }
}

/** Install the host's service worker, if this device does not have it yet. */
async function fetchLatestRelease() {
  if (document.hidden) return;
  try {
    const script = trustedUrl("../../../service-worker.js");
    const registration = await navigator.serviceWorker.register(script);
    await registration.update();
  } catch {
    // There is no network, or the browser refuses. The next attempt may do better.
  }
}

/** The service worker answers with a message once it has every file. */
async function askIfStored() {
  const registration = await navigator.serviceWorker.ready;
  registration.active?.postMessage("stored?");
}
