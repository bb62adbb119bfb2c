// The player's own cards, at the foot of the practice table.

import { cardFace } from "../ui/card.js";
import { h } from "../ui/dom.js";
import { say } from "../ui/words.js";
import { isDraft } from "./scene.js";
import { select, selectionIn } from "./selection.js";

/** @import {Controls} from "./controls.js" */
/** @import {Scene} from "./scene.js" */

// On a phone, a hand of more cards than this lies in two lines.
const MAX_IN_ONE_LINE = 6;

/**
 * @param {Scene} scene
 * @param {Controls} controls
 */
export function handOf(scene, { tapCard, selected, advised, rowButton, options }) {
  const { hand, view, phase } = scene;
  if (hand.length === 0) return null;
  const cards = hand.map((card, index) => {
    const attributes = {
      type: "button",
      "aria-pressed": selected?.includes(index),
      class: card === advised && "advised",
      disabled: !tapCard,
      "--index": index,
      onclick: () => tapCard?.(index),
    };
    return h("button.card-button", attributes, cardFace(card));
  });
  const isJustDealt = phase === "choosing" && view.turns_played === 0 && tapCard && !isDraft(scene);
  const attributes = {
    // New buttons for a new hand, or the second half of a double tap would play the next card.
    key: `hand ${hand.join(" ")}`,
    role: "group",
    "aria-label": say("Your hand"),
    // The focus comes to the hand and not to a card, which a late Enter would play.
    tabindex: -1,
    "data-next": Boolean(tapCard) && !rowButton,
    class: (options && "set-aside") || (isJustDealt && "dealt"),
    "--cards": hand.length,
    "--columns": hand.length > MAX_IN_ONE_LINE ? Math.ceil(hand.length / 2) : hand.length,
  };
  return h("div.hand", attributes, cards);
}

/**
 * Draws the player's special cards. A tap opens one: it is explained, and its uses are listed.
 * @param {Scene} scene
 */
export function specialCardsOf(scene) {
  const { specialCards, capabilities, options, phase } = scene;
  if (specialCards.length === 0) return null;
  const open = selectionIn(scene).specialCard;
  const buttons = specialCards.map((kind) => {
    const attributes = {
      type: "button",
      "aria-pressed": kind === open,
      class: options.some(({ move }) => move.special?.kind === kind) && "usable",
      disabled: phase !== "choosing",
      onclick: () => select(scene, { specialCard: kind === open ? null : kind }),
    };
    const name = capabilities.specialCards.find((one) => one.kind === kind)?.name ?? kind;
    return h("button", attributes, name);
  });
  return h(
    "div.special-cards",
    { role: "group", "aria-label": say("Your special cards") },
    buttons,
  );
}
