// Telling people where their games are kept, which explains why one can seem to have vanished.

import { worksOffline } from "../referee/connection.js";
import { isKept } from "../store/storage.js";
import { h } from "../ui/dom.js";
import { say } from "../ui/words.js";

export function addressHint() {
  const text = say(
    "Games are kept only in this browser, at the address {address}. To use them elsewhere, save them and open the file there.",
    { address: location.host },
  );
  return h("p.hint", {}, text);
}

/** Returns one line about storage, which unfolds to the details. */
export function keepingHints() {
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  const details = [
    isKept()
      ? say("The browser has agreed not to delete them on its own.")
      : say("The browser has not promised to keep them, so save the ones that matter."),
    !isInstalled &&
      say(
        "Safari may delete your games after a week without a visit, unless you add this page to the home screen. The page starts empty there, so save your games here and open the file there.",
      ),
  ];
  return [
    h(
      "details",
      {},
      h("summary.hint", {}, say("Kept only in this browser")),
      addressHint(),
      details.map((text) => text && h("p.hint", {}, text)),
    ),
    worksOffline() && h("p.hint", {}, say("This page now works offline.")),
  ];
}
