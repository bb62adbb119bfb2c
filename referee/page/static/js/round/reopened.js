// The notice that a reopened round differs from the sheet. Both screens show it.

import { h } from "../ui/dom.js";
import { button, notice } from "../ui/parts.js";
import { goTo } from "../ui/route.js";
import { say } from "../ui/words.js";
import { addFollowedRound } from "./finishing.js";
import { followedRound } from "./replay.js";
import { reportOn, unfinishedRound } from "./report.js";
import { hasUnsavedCorrection, roundOnTable } from "./table.js";

/** @import {OpenGame} from "../store/games.js" */
/** @import {Content} from "../ui/dom.js" */

/**
 * Says that a correction is waiting, if one is, and offers to save it once all its turns settle.
 * @param {OpenGame} game
 * @param {{links?: Content, offersUpdate?: boolean}} [options]
 */
export function waitingCorrectionNotice(game, { links, offersUpdate = true } = {}) {
  if (!hasUnsavedCorrection(game)) return null;
  const index = roundOnTable(game);
  // A round that the sheet has only the beginning of is being played on, not corrected.
  if (index === unfinishedRound(game.record, reportOn(game).report)) return null;
  const { turns, leftOut, isWaiting } = followedRound(game);
  const update = () => {
    addFollowedRound(game, null);
    goTo("score");
  };
  const sentences = [
    say("The correction of round {number} is not on the sheet yet.", { number: index + 1 }),
    leftOut > 0 && say("Turn {number} must be settled first.", { number: turns.length + 1 }),
  ];
  const canUpdate = offersUpdate && leftOut === 0 && !isWaiting;
  return notice(
    "warning",
    h("p", {}, sentences.filter(Boolean).join(" ")),
    h(
      "div.links",
      {},
      canUpdate && button(say("Update the sheet"), update, { class: "link" }),
      links,
    ),
  );
}
