// Which card? A hand, ranked by the referee against the table as it lies.

import { advise } from "../referee/questions.js";
import { changeAsOffered } from "../round/guard.js";
import { cardFace } from "../ui/card.js";
import { dialogIsOpen } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { bringIntoView, button, icon, menu, notice, panel } from "../ui/parts.js";
import { decimal, percent, say } from "../ui/words.js";
import { handOf, pickHand } from "./pickers.js";

/** @import {RankedCard} from "../referee/types.js" */
/** @import {Scene} from "../round/replay.js" */

// Only a ranking that was just asked for scrolls the page; later turns leave the table in view.
let isAwaited = false;

/** @param {Scene} scene */
export function advicePanel(scene) {
  const { game, players, capabilities } = scene;
  const title = say("Which card?");
  if (!capabilities.hasAdvice) {
    return panel("advice", title, h("p.hint", {}, say("The referee has no advice for this game.")));
  }
  const { seat, cards } = handOf(scene);
  const whose = menu(
    players.map((name) => [game.record.players.indexOf(name), name]),
    seat,
    (chosen) => game.change(({ table }) => Object.assign(table, { advised: Number(chosen) })),
    { "aria-label": say("Whose hand") },
  );
  const pick = () => {
    isAwaited = true;
    pickHand(game.key);
  };
  const label = cards.length > 0 ? say("Change the hand") : say("Pick the hand");
  return panel(
    "advice",
    title,
    h("p.hint", {}, say("Pick the cards in your hand, and the referee ranks them for these rows.")),
    h("div.buttons", {}, whose, button([icon("cards"), label], pick)),
    // Advice is slow to compute, so a half-picked hand is not sent.
    cards.length > 0 && !dialogIsOpen() && ranking(scene),
  );
}

/** @param {Scene} scene */
function ranking(scene) {
  const { players, state } = scene;
  const { player, cards } = handOf(scene);
  if (state.rows.some((row) => row.length === 0)) return h("p", {}, say("Lay out the rows first."));
  const { answer, faults } = advise({ ...state, players, hands: { [player]: cards } }, player);
  if (faults) {
    return [...faults.map(({ message }) => notice("error", message)), midRoundOffer(scene)];
  }
  if (!answer) return h("p", { role: "status" }, say("Playing the round out…"));
  const mounted = (/** @type {Element} */ list) => {
    if (isAwaited) bringIntoView(list.firstElementChild ?? list);
    isAwaited = false;
  };
  return [
    h("ol.ranking", { "aria-label": say("Best first"), mounted }, answer.options.map(rankedCard)),
    h("p.hint", {}, say("Expected points are an estimate for the rest of the round.")),
  ];
}

/**
 * Points to Mid-round, since a hand that is refused at the start has usually been played from.
 * @param {Scene} scene
 */
function midRoundOffer({ game, lastIndex }) {
  if (game.table.midRound || game.table.round !== null || lastIndex > 0) return null;
  const switchToMidRound = () => {
    changeAsOffered(game, ({ table }) => Object.assign(table, { midRound: true }));
    scrollTo(0, 0);
  };
  return h(
    "div",
    {},
    h("p", {}, say("If the round has already begun, lay out the rows as they lie now.")),
    button(say("Switch to Mid-round"), switchToMidRound, { class: "link" }),
  );
}

/** @param {RankedCard} option */
export function rankedCard({ card, expected_points, margin, take_probability, text }) {
  const points = [expected_points, ...(margin ? [margin] : [])].map(decimal).join(" ± ");
  const figures = [
    say("{points} expected", { points }),
    say("{chance} risk of taking now", { chance: percent(take_probability) }),
  ];
  return h(
    "li",
    { key: card },
    cardFace(card),
    h(
      "div",
      {},
      h(
        "p.figures",
        {},
        figures.map((figure) => h("b", {}, figure)),
      ),
      h("p.hint", {}, text),
    ),
  );
}
