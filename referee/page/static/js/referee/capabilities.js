// Reads the referee's catalogue, which tells the page what each way to play needs and allows.

import { isJunior } from "../store/records.js";
import { ask } from "./ask.js";
import { blankReport } from "./questions.js";

/** @import {Catalogue, DeckCard, Way} from "./types.js" */

/**
 * The latest answers. After a change of language, the old catalogue is used until the new one comes.
 * @type {{catalogue?: Catalogue, cards?: DeckCard[]}}
 */
const known = {};

/** Return the answer of `GET /v1/variants`, or undefined until it has come. */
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
 * @returns {number} 0 until the referee has answered.
 */
export function bullheadsOf(card) {
  return fullDeck()?.find((entry) => entry.card === card)?.bullheads ?? 0;
}

/**
 * Return an animal's name, and its index in its box. An animal that is in neither box keeps its id
 * as its name, and has no index.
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
 * Combine the catalogue's entries for a game's variants into what the screens need to know, such as
 * the number of rows. Return undefined until the referee has answered.
 * @param {Way} way
 */
export function capabilitiesOf(way) {
  const classic = catalogue()?.classic;
  const rules = blankReport(way)?.rules;
  if (!classic || !rules) return undefined;
  const parts = isJunior(way)
    ? variantsOf("junior").filter(({ id }) => id === rules.mode)
    : [classic, ...variantsOf("classic").filter(({ id }) => rules.variants?.includes(id))];
  const withMarker = parts.find((part) => part.marker_name) ?? classic;
  const lengths = parts.find((part) => part.row_lengths)?.row_lengths;
  const withOwnRows = parts.find((part) => part.most_rows !== classic.most_rows) ?? classic;
  return {
    simultaneous: parts.every((part) => part.simultaneous),
    countsHands: parts.some((part) => !part.scored_by_piles),
    hasAdvice: parts.every((part) => part.has_advice),
    hasStarters: parts.every((part) => part.has_starters),
    maxPlayers: Math.min(...parts.map((part) => part.max_players)),
    cardsPerTurn: Math.max(...parts.map((part) => part.cards_per_turn)),
    rowCount: withOwnRows.row_count,
    maxRows: withOwnRows.most_rows,
    /**
     * Count the cards that fill a row, or return 0 if it has no limit.
     * @param {number} row
     */
    rowLength: (row) => lengths?.[row - 1] ?? rules.row_length ?? 0,
    markerName: withMarker.marker_name,
    markerPositions: withMarker.marker_positions,
    markerFillsAPlace: withMarker.marker_fills_a_place,
    hasXRows: parts.some((part) => part.has_x_rows),
    specialCards: parts.flatMap((part) => part.special_cards),
    animals: rules.animals ?? [],
  };
}

/** @typedef {NonNullable<ReturnType<typeof capabilitiesOf>>} Capabilities */
