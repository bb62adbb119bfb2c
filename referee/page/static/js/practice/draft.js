// The draft, in which the players pick their hands from cards that lie face up.

import { entryFor } from "../referee/types.js";
import { cardFace } from "../ui/card.js";
import { h } from "../ui/dom.js";
import { panel } from "../ui/parts.js";
import { playerName, token } from "../ui/players.js";
import { say } from "../ui/words.js";
import { makeMove } from "./match.js";

/** @import {Scene} from "./scene.js" */

/**
 * Draws the deck in order. A card that is gone leaves its picker's token in its place, so that the
 * other cards keep still.
 * @param {Scene} scene
 */
export function draftCards(scene) {
  const { match, view, options } = scene;
  const gone = match.players.flatMap((player, seat) =>
    (entryFor(view.revealed, player) ?? []).map((card) => ({
      card,
      place: h("span.place.empty", { key: `gone ${card}` }, token(match.players, seat)),
    })),
  );
  const left = view.face_up.map(Number).map((card) => {
    const option = options.find(({ move }) => move.pick === card);
    const attributes = {
      key: card,
      type: "button",
      disabled: !option,
      onclick: () => option && makeMove(scene, option.move),
    };
    return { card, place: h("button.card-button", attributes, cardFace(card)) };
  });
  const places = [...gone, ...left].sort((one, other) => one.card - other.card);
  const attributes = {
    role: "group",
    "aria-label": say("Cards to pick from"),
    tabindex: -1,
    "data-next": options.length > 0,
  };
  return h(
    "div.felt.draft",
    attributes,
    places.map(({ place }) => place),
  );
}

/** @param {Scene} scene */
export function draftPicks({ match, view }) {
  const items = match.players.map((player, seat) => {
    const cards = (entryFor(view.revealed, player) ?? []).map((card) => cardFace(card));
    return h(
      "li",
      {},
      h("span.who", {}, token(match.players, seat), playerName(player)),
      h("span.took", {}, cards),
    );
  });
  return panel("picks", say("Picked so far"), h("ul", {}, items));
}
