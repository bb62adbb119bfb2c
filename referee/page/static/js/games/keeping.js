// Where games are kept, and so why one can seem to have vanished.

import { worksOffline } from "../referee/connection.js";
import { isKept } from "../store/storage.js";
import { h } from "../ui/dom.js";
import { say } from "../ui/words.js";

export function addressHint() {
  const text = say(
    "Games are kept in this browser, for the address {address} only. To carry them elsewhere, save them and open the file there.",
    { address: location.host },
  );
  return h("p.hint", {}, text);
}

export function keepingHints() {
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  const hints = [
    isKept()
      ? say("The browser has agreed not to clear them by itself.")
      : say("The browser has not promised to keep them, so save the ones that matter."),
    !isInstalled &&
      say(
        "Safari may clear a site after a week without a visit, unless it is added to the home screen. That starts with no games, so save them here and open the file there.",
      ),
    worksOffline() && say("This page now works without a network."),
  ];
  return [addressHint(), ...hints.map((hint) => hint && h("p.hint", {}, hint))];
}
