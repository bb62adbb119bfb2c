// The players around the table, each with the cards they have revealed.

import { entryFor } from "../referee/types.js";
import { cardFace } from "../ui/card.js";
import { h } from "../ui/dom.js";
import { icon, playerName, unseen } from "../ui/parts.js";
import { listing } from "../ui/words.js";
import { cardsDue, pickPlay } from "./pickers.js";
import { cardsOf } from "./progress.js";

/** @import {State, Step} from "../referee/types.js" */
/** @import {OpenGame} from "../store/games.js" */

/**
 * @param {OpenGame} game
 * @param {State} state Before the turn.
 * @param {Step[]} steps Those that the table shows.
 */
export function seats(game, state, steps) {
  const { plays, placing } = game.table;
  const due = cardsDue(game);
  const items = game.record.players.map((player, seat) => {
    const cards = cardsOf(plays, player);
    const own = steps.filter((step) => step.player === player);
    const points = own.reduce(
      (sum, step) => sum + step.points,
      entryFor(state.scores, player) ?? 0,
    );
    const places = Array.from({ length: due }, (_, index) => {
      const card = cards[index];
      if (card === undefined) return h("span.place.empty", {}, !placing && icon("plus"));
      const placed = own.some((step) => step.card === card);
      return h("span.place", { "data-played": card, class: placed && "placed" }, cardFace(card));
    });
    const content = [h("span.revealed", {}, places), playerName(player)];
    const attributes = {
      type: "button",
      "aria-label": `${player}: ${listing(cards) || "pick the card"}`,
      onclick: () => pickPlay(game.key, player),
    };
    return h(
      "li",
      { "data-seat": seat % 10 },
      placing ? h("div.seat", {}, content) : h("button.seat", attributes, content),
      points > 0 && h("span.taken", {}, icon("bull"), points, unseen(" taken so far")),
    );
  });
  return h("ul.seats", { "aria-label": "Revealed cards", "--due": due }, items);
}
