// The players around the practice table, each with their score and the cards they have revealed.

import { entryFor } from "../referee/types.js";
import { amount, cardCount } from "../rules/terms.js";
import { cardFace } from "../ui/card.js";
import { h } from "../ui/dom.js";
import { icon, unseen } from "../ui/parts.js";
import { playerName } from "../ui/players.js";
import { say } from "../ui/words.js";
import { cardsPlayed, isMidTurn } from "./scene.js";

/** @import {Card} from "../referee/types.js" */
/** @import {Scene} from "./scene.js" */

/** @param {Scene} scene */
export function seats(scene) {
  const { game, match, view, way, capabilities } = scene;
  const showsHandSizes = capabilities.countsHands && (view.game_over || !scene.isLastTurn);
  const items = match.players.map((player, seat) => {
    const gain = pointsShown(scene, player);
    const held = entryFor(view.hand_sizes, player) ?? 0;
    const isActing = scene.phase === "placing" && scene.placed.at(-1)?.player === player;
    const classes = [player === game.player && "own", isActing && "acting"].filter(Boolean);
    return h(
      "li",
      { "data-seat": seat % 10, class: classes.join(" ") },
      playerName(player),
      h("span.revealed", {}, places(scene, player)),
      h("b.total", {}, unseen(say("Total")), " ", totalShown(scene, player)),
      showsHandSizes && h("small", {}, cardCount(held)),
      gain > 0 &&
        h(
          "span.gain",
          {
            key: gain,
            role: "img",
            "aria-label": say("Just taken: {points}", { points: amount(way, gain) }),
          },
          `+${gain}`,
        ),
    );
  });
  const attributes = {
    "aria-label": say("Who is playing?"),
    "--due": capabilities.cardsPerTurn,
    "--seats": items.length > 5 ? Math.ceil(items.length / 2) : items.length,
  };
  return h("ul.rivals", attributes, items);
}

/**
 * Adds up a player's points in the steps that are on the table.
 * @param {Scene} scene
 * @param {string} player
 */
function pointsShown({ placed }, player) {
  const own = placed.filter((step) => step.player === player);
  return own.reduce((sum, step) => sum + step.points, 0);
}

/**
 * The referee's scores are those after a whole turn, so within one the total follows the steps.
 * @param {Scene} scene
 * @param {string} player
 */
function totalShown(scene, player) {
  const { game, view, phase } = scene;
  if (phase !== "placing" && !isMidTurn(scene)) return entryFor(view.scores, player) ?? 0;
  return (entryFor(game.turnStart?.scores, player) ?? 0) + pointsShown(scene, player);
}

/**
 * Draws a player's cards of this turn: face down while a bot is choosing, and faint once placed.
 * @param {Scene} scene
 * @param {string} player
 */
function places(scene, player) {
  const { game, phase, capabilities } = scene;
  const { cards, placed } = revealedBy(scene, player);
  const latest = scene.placed.at(-1);
  const isChoosing = phase === "waiting" && player !== game.player && !isMidTurn(scene);
  return Array.from({ length: capabilities.cardsPerTurn }, (_, index) => {
    const card = cards[index];
    if (card === undefined) {
      return isChoosing ? h("span.card.back", {}, icon("bull")) : h("span.place.empty");
    }
    const attributes = {
      key: `card ${card}`,
      class: placed.map(String).includes(String(card)) && "placed",
      // The latest card flies to its row from here.
      "data-played": latest?.player === player && String(card),
    };
    return h("span.place", attributes, cardFace(card));
  });
}

/**
 * Returns the cards in front of a player, and which of them have gone to the rows.
 * @param {Scene} scene
 * @param {string} player
 * @returns {{cards: Card[], placed: Card[]}}
 */
function revealedBy(scene, player) {
  const { game, view, phase, steps } = scene;
  const revealed = entryFor(view.revealed, player) ?? [];
  const placed = scene.placed.filter((step) => step.player === player).map(({ card }) => card);
  if (isMidTurn(scene)) return { cards: revealed, placed };
  if (phase === "waiting") {
    return { cards: player === game.player ? cardsPlayed(game) : revealed, placed: [] };
  }
  // Where cards are shown one after the other, the next turn's may be on show already.
  const hasReveals = Object.keys(view.revealed).length > 0;
  if (phase === "choosing" && hasReveals) return { cards: revealed, placed: [] };

  const turn = (scene.placed.at(-1) ?? steps[0])?.turn ?? 0;
  const isPausedInTurn = !view.round_ended && hasReveals && turn === view.turns_played + 1;
  if (isPausedInTurn) return { cards: revealed, placed };
  const own = steps.filter((step) => step.player === player && step.turn <= turn);
  return { cards: own.map(({ card }) => card), placed };
}
