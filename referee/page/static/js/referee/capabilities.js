// What the games look like, from the referee's catalogue.

import { isJunior } from "../store/records.js";
import { ask } from "./ask.js";
import { blankReport } from "./questions.js";

/** @import {Catalogue, DeckCard, Way} from "./types.js" */

/**
 * While another language is on its way, the last one still gives the shapes and the figures.
 * @type {{catalogue?: Catalogue, cards?: DeckCard[]}}
 */
const known = {};

export function catalogue() {
  known.catalogue = ask("v1/variants").answer ?? known.catalogue;
  return known.catalogue;
}

/** @param {"classic" | "junior"} game */
export function variantsOf(game) {
  return catalogue()?.variants.filter((variant) => variant.game === game) ?? [];
}

/** Return every card of the classic deck, or undefined until the referee has answered. */
export function fullDeck() {
  known.cards ??= ask("v1/cards").answer?.cards;
  return known.cards;
}

/**
 * @param {number} card
 * @returns {number} 0 until the referee has said.
 */
export function bullheadsOf(card) {
  return fullDeck()?.find((entry) => entry.card === card)?.bullheads ?? 0;
}

/**
 * An animal's name, and its place in its box. One of the players' own has neither.
 * @param {string} id
 */
export function animalNamed(id) {
  for (const { animals } of catalogue()?.junior_boxes ?? []) {
    const index = animals.findIndex((animal) => animal.id === id);
    if (index >= 0) return { name: animals[index]?.name ?? id, index };
  }
  return { name: id, index: null };
}

/**
 * What playing this way looks like, or undefined until the referee has said.
 * @param {Way} way
 */
export function capabilitiesOf(way) {
  const classic = catalogue()?.classic;
  const rules = blankReport(way)?.rules;
  if (!classic || !rules) return undefined;
  const parts = isJunior(way)
    ? variantsOf("junior").filter(({ id }) => id === rules.mode)
    : [classic, ...variantsOf("classic").filter(({ id }) => rules.variants?.includes(id))];
  const marked = parts.find((part) => part.marker_name) ?? classic;
  const lengths = parts.find((part) => part.row_lengths)?.row_lengths;
  const reshaped = parts.find((part) => part.most_rows !== classic.most_rows) ?? classic;
  return {
    simultaneous: parts.every((part) => part.simultaneous),
    countsHands: parts.some((part) => !part.scored_by_piles),
    hasAdvice: parts.every((part) => part.has_advice),
    hasStarters: parts.every((part) => part.has_starters),
    maxPlayers: Math.min(...parts.map((part) => part.max_players)),
    cardsPerTurn: Math.max(...parts.map((part) => part.cards_per_turn)),
    rowCount: reshaped.row_count,
    maxRows: reshaped.most_rows,
    /** @param {number} row 0 if it has no fixed length. */
    rowLength: (row) => lengths?.[row - 1] ?? rules.row_length ?? 0,
    markerName: marked.marker_name,
    markerPositions: marked.marker_positions,
    markerFillsAPlace: marked.marker_fills_a_place,
    hasXRows: parts.some((part) => part.has_x_rows),
    specialCards: parts.flatMap((part) => part.special_cards),
    animals: rules.animals ?? [],
  };
}

/** @typedef {NonNullable<ReturnType<typeof capabilitiesOf>>} Capabilities */
