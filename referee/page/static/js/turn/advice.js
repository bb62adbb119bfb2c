// Which card? A hand, ranked by the referee against the table as it lies.

import { advise } from "../referee/questions.js";
import { cardFace } from "../ui/card.js";
import { dialogIsOpen } from "../ui/dialog.js";
import { h, withText } from "../ui/dom.js";
import { button, complaints, icon, panel } from "../ui/parts.js";
import { unitOf } from "../ui/words.js";
import { handOf, pickHand } from "./pickers.js";

/** @import {RankedCard, State} from "../referee/types.js" */
/** @import {OpenGame} from "../store/games.js" */

/**
 * @param {OpenGame} game
 * @param {State} state
 */
export function advicePanel(game, state) {
  const { players } = game.record;
  const { cards } = handOf(game);
  const oninput = withText((seat) =>
    game.change(({ table }) => {
      table.hand = { seat: Number(seat), cards: [] };
    }),
  );
  const whose = h(
    "select",
    { "aria-label": "Whose hand", value: String(game.table.hand.seat), oninput },
    players.map((name, seat) => h("option", { value: String(seat) }, name)),
  );
  const label = cards.length > 0 ? "Change the hand" : "Pick the hand";
  return panel(
    "advice",
    "Which card?",
    h("p.hint", {}, "Pick your hand, and the referee ranks it on this table."),
    h(
      "div.buttons",
      {},
      whose,
      button([icon("cards"), label], () => pickHand(game.key)),
    ),
    // Playing out a round is work, so a half-picked hand is not sent.
    cards.length > 0 && !dialogIsOpen() && ranking(game, state),
  );
}

/**
 * @param {OpenGame} game
 * @param {State} state
 */
function ranking(game, state) {
  const { players, rules } = game.record;
  const { player, cards } = handOf(game);
  if (state.rows.some((row) => row.length === 0)) return h("p", {}, "Lay out the rows first.");
  const { answer, faults } = advise({ ...state, players, hands: { [player]: cards } }, player);
  if (faults) return complaints(faults.map(({ message }) => message));
  if (!answer) return h("p", { role: "status" }, "Playing the round out…");
  return [
    h("ol.ranking", { "aria-label": "Best first" }, answer.options.map(rankedCard)),
    h("p.hint", {}, `Expected ${unitOf(rules)}s run to the end of the round, and are estimates.`),
  ];
}

/** @param {RankedCard} option */
function rankedCard({ card, expected_points, margin, take_probability, text }) {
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
        h(
          "span",
          {},
          h("b", {}, expected_points.toFixed(1)),
          margin ? ` ± ${margin.toFixed(1)} expected` : " expected",
        ),
        h("span", {}, h("b", {}, `${Math.round(take_probability * 100)}%`), " to take now"),
      ),
      h("p.hint", {}, text),
    ),
  );
}
