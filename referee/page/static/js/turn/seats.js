// The players around the table, each with the cards they have revealed.

import { entryFor } from "../referee/types.js";
import { isDispute } from "../round/dispute.js";
import { cardsOf } from "../round/replay.js";
import { amount, countsCards } from "../rules/terms.js";
import { isJunior } from "../store/records.js";
import { cardFace } from "../ui/card.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/parts.js";
import { playerName } from "../ui/players.js";
import { say } from "../ui/words.js";
import { pickPlay, playedBy, playersToReveal } from "./pickers.js";

/** @import {Scene} from "../round/replay.js" */
/** @import {Stage} from "./screen.js" */

/**
 * @param {Scene} scene
 * @param {Stage} stage
 */
export function seats(scene, { steps, scores }) {
  const { game, players, turn, capabilities } = scene;
  const { record, table } = game;
  const due = capabilities.cardsPerTurn;
  const anyoneMayPlay = !isJunior(record) || table.midRound;
  const waiting = playersToReveal(scene);
  // A dispute's players are only numbers, so those without a card need no seat in its verdict.
  const showsEveryone = !isDispute(game) || !turn.placed;
  const seated = players.filter((name) => showsEveryone || cardsOf(turn.plays, name).length > 0);
  const items = seated.map((player) => {
    const seat = record.players.indexOf(player);
    const cards = cardsOf(turn.plays, player);
    const isOpen = !turn.placed && (anyoneMayPlay || cards.length > 0 || waiting.includes(player));
    const own = steps.filter((step) => step.player === player);
    const before = entryFor(scene.state.scores, player) ?? 0;
    const points = entryFor(scores, player) ?? own.reduce((sum, step) => sum + step.points, before);
    const places = Array.from({ length: due }, (_, index) => {
      const card = cards[index];
      if (card === undefined) return h("span.place.empty", {}, isOpen && icon("plus"));
      const placed = own.some((step) => String(step.card) === String(card));
      return h("span.place", { "data-played": card, class: placed && "placed" }, cardFace(card));
    });
    const content = [h("span.revealed", {}, places), playerName(player)];
    const attributes = {
      type: "button",
      "aria-label":
        cards.length > 0 ? playedBy(player, cards) : say("{player}: pick the card", { player }),
      onclick: () => pickPlay(game.key, player),
    };
    const taken = {
      role: "img",
      "aria-label": say("Taken so far: {points}", { points: amount(record, points) }),
    };
    return h(
      "li",
      { key: player, "data-seat": seat % 10 },
      isOpen ? h("button.seat", attributes, content) : h("div.seat", {}, content),
      points > 0 && h("span.taken", taken, icon(countsCards(record) ? "cards" : "bull"), points),
    );
  });
  return h("ul.seats", { "aria-label": say("Revealed cards"), "--due": due }, items);
}
