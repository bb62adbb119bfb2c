// The words for a game's rules and points, such as "Classic, to 66" and "3 bullheads".

import { catalogue } from "../referee/capabilities.js";
import { isJunior } from "../store/records.js";
import { plural, say } from "../ui/words.js";

/** @import {Fault, Report, Way} from "../referee/types.js" */

/**
 * Tell whether points are counted in cards, and not in bullheads.
 * @param {Way} way
 */
export function countsCards(way) {
  return isJunior(way) || way.rules?.scoring === "cards";
}

/**
 * Word some points in the game's own unit, such as "3 bullheads".
 * @param {Way} way
 * @param {number} points
 */
export function amount(way, points) {
  return countsCards(way)
    ? cardCount(points)
    : plural("{count} bullhead", "{count} bullheads", points);
}

/** @param {number} count */
export function cardCount(count) {
  return plural("{count} card", "{count} cards", count);
}

/**
 * Return the catalogue's entries for a game's variants, or for its mode of Junior.
 * @param {Way} way
 */
export function partsOf(way) {
  return variantIds(way).flatMap((id) => variantWithId(id) ?? []);
}

/**
 * Name a game, such as "Tactics + Professional".
 * @param {Way} way
 */
export function gameName(way) {
  const names = variantIds(way).map((id) => variantWithId(id)?.name ?? "…");
  return names.join(" + ") || say("Classic");
}

/** @param {Way} way */
function variantIds(way) {
  return isJunior(way) ? [way.rules?.mode ?? "basic"] : (way.rules?.variants ?? []);
}

/** @param {string} id */
function variantWithId(id) {
  return catalogue()?.variants.find((variant) => variant.id === id);
}

/**
 * Sum up the rules in a line, such as "Classic, to 66". Without a report, give only the name.
 * @param {Way} way
 * @param {Report} [report]
 */
export function rulesSummary(way, report) {
  const game = gameName(way);
  if (report?.target) {
    const facts = { game, target: report.target };
    return report.rules.end_when === "above_target"
      ? say("{game}, ends above {target}", facts)
      : say("{game}, to {target}", facts);
  }
  if (!report?.last_round || isJunior(way)) return game;
  return plural("{game}, {count} round", "{game}, {count} rounds", report.last_round, { game });
}

/**
 * @param {Way} way
 * @param {Report} report
 */
export function whoWins(way, report) {
  if (report.rules.winner === "most") return say("Whoever has the most cards wins.");
  return countsCards(way)
    ? say("Whoever has the fewest cards wins.")
    : say("Whoever has the fewest bullheads wins.");
}

/**
 * Word a fault in a JSON file, with its place in that file.
 * @param {Fault} fault
 */
export function located({ pointer, message }) {
  // Within a game's rounds and turns, the referee's message names the place itself.
  if (!pointer || /^\/((rounds|turns)\/)?\d+(\/|$)/.test(pointer)) return message;
  return say("At {place}: {message}", { place: pointer, message });
}
