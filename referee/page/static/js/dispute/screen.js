// Settle a dispute: a table that belongs to no game, and the ways to it.

import { withRoundsPlayers } from "../round/attendance.js";
import { currentDispute, storeDispute } from "../round/dispute.js";
import { sceneOf } from "../round/replay.js";
import { gameName } from "../rules/terms.js";
import { pickRow } from "../turn/pickers.js";
import { skipAhead } from "../turn/playback.js";
import { turnScreen } from "../turn/screen.js";
import { h } from "../ui/dom.js";
import { button, icon, panel } from "../ui/parts.js";
import { redraw } from "../ui/redraw.js";
import { currentRoute, goTo } from "../ui/route.js";
import { say } from "../ui/words.js";
import { askForRules } from "./rules.js";

/** @import {GameRecord} from "../referee/types.js" */
/** @import {OpenGame} from "../store/games.js" */
/** @import {Route} from "../ui/route.js" */

const USUAL_PLAYER_COUNT = 4;

// A new dispute opens the picker by itself, as soon as the referee has said how many rows there are.
let opensPicker = false;
/** @type {Route} */
let returnRoute = "score";

/**
 * Starts a dispute under a game's rules, or under the classic ones. The game is left as it is.
 * @param {GameRecord} [record]
 */
export function startDispute(record) {
  const playerCount = record ? withRoundsPlayers(record, null).players.length : USUAL_PLAYER_COUNT;
  skipAhead();
  storeDispute(record ?? { game: "classic" }, playerCount);
  const openPicker = () => {
    opensPicker = true;
    redraw();
  };
  if (currentRoute() === "dispute") return openPicker();
  returnRoute = currentRoute();
  // A change of screen closes any dialog, so the picker must come after it.
  addEventListener("hashchange", openPicker, { once: true });
  goTo("dispute");
}

/** @param {GameRecord} [record] The game in progress. */
export function disputeButton(record) {
  return button([icon("flag"), say("Settle a dispute")], () => startDispute(record), {
    class: "dispute-button",
  });
}

/** Returns what Settle a turn shows while there is no game. */
export function disputeIntroduction() {
  return h(
    "div.narrow",
    {},
    panel(
      "introduction",
      say("Where does the card go?"),
      h("p", {}, say("Tap a few cards, and the referee says what happens and why.")),
      button([icon("flag"), say("Settle a dispute")], () => startDispute(), {
        class: "primary wide",
      }),
      h("a", { href: "#score" }, say("To follow whole rounds, start a game.")),
    ),
  );
}

export function disputeScreen() {
  const dispute = currentDispute();
  if (!dispute) return disputeIntroduction();
  const openPicker = () => {
    opensPicker = false;
    pickRow(dispute.key, 0);
  };
  return [
    turnScreen(dispute, heading(dispute)),
    opensPicker && sceneOf(dispute) && h("span.unseen", { mounted: openPicker }),
  ];
}

/** @param {OpenGame} dispute */
function heading(dispute) {
  const rules = gameName(dispute.record);
  return h(
    "div.board-head",
    {},
    h("h2", { id: "turn-title" }, say("Dispute")),
    button([rules, icon("pencil")], () => askForRules(dispute), {
      "aria-label": say("Rules: {rules}", { rules }),
    }),
    button(icon("cross"), () => goTo(returnRoute), {
      class: "square plain",
      "aria-label": say("Leave the dispute"),
    }),
  );
}
