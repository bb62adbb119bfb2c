// What is entered in the rules form, and the API's rules that it stands for.

import { auditNow } from "../referee/questions.js";
import { isJunior } from "../store/records.js";
import { language, say } from "../ui/words.js";

/** @import {Fault, Way} from "../referee/types.js" */
/** @import {Settings} from "../store/format.js" */

// The form's third answer to "The game ends", which the API has as `round_count` instead.
export const AFTER_ROUNDS = "after_rounds";

const JUNIOR_FIELDS = ["mode", "winner", "deck_size"];
const NUMBER_FIELDS = ["target", "end_when", "scoring", "hand_size", "row_length"];

/** @returns {Record<string, string>} */
export function labels() {
  return {
    target: say("Target"),
    end_when: say("The game ends"),
    round_count: say("Rounds"),
    scoring: say("Points"),
    hand_size: say("Cards in a hand"),
    row_length: say("Cards in a full row"),
    mode: say("Way to play"),
    animals: say("Box"),
    winner: say("Who wins"),
    deck_size: say("Cards in the deck"),
  };
}

/**
 * Return the values of the settings that are picked from a menu, each with its label.
 * @returns {Record<string, [string, string][]>}
 */
export function menuOptions() {
  return {
    end_when: [
      ["at_target", say("at the target")],
      ["above_target", say("above the target")],
      [AFTER_ROUNDS, say("after fixed rounds")],
    ],
    scoring: [
      ["bullheads", say("bullheads")],
      ["cards", say("one a card")],
    ],
    winner: [
      ["most", say("most cards")],
      ["fewest", say("fewest cards")],
    ],
  };
}

/** @param {Settings} settings */
export function hasFixedRounds({ typed }) {
  return typed.end_when === AFTER_ROUNDS || Boolean(typed.round_count?.trim());
}

/**
 * Text that is no number is passed on for the referee to refuse.
 * @param {Settings} settings
 * @returns {Way}
 */
export function wayFrom(settings) {
  const { variants, typed } = settings;
  const value = (/** @type {string} */ name) => {
    const text = (typed[name] ?? "").normalize("NFKC").trim();
    return /^\d+$/.test(text) ? Number(text) : text;
  };
  const given = (/** @type {string[]} */ names) =>
    Object.fromEntries(names.map((name) => [name, value(name)]).filter(([, one]) => one !== ""));
  if (isJunior(typed)) {
    const animals = typed.animals && { animals: JSON.parse(typed.animals) };
    return { game: "junior", rules: { ...given(JUNIOR_FIELDS), ...animals } };
  }
  const rules = { variants, ...given(NUMBER_FIELDS) };
  if (hasFixedRounds(settings)) {
    Object.assign(rules, { round_count: value("round_count") });
    for (const name of ["target", "end_when"]) Reflect.deleteProperty(rules, name);
  }
  return { game: "classic", rules };
}

/**
 * @param {Way} way
 * @returns {Settings}
 */
export function settingsFrom({ game, rules }) {
  const { variants, ...rest } = rules ?? {};
  const typed = Object.entries({ game, ...rest }).map(([name, value]) => [
    name,
    Array.isArray(value) ? JSON.stringify(value) : String(value ?? ""),
  ]);
  return { variants: variants ?? [], typed: Object.fromEntries(typed) };
}

/**
 * Why these players cannot play this way, if they cannot.
 * @param {Way} way
 * @param {string[]} players
 */
export async function objectionsTo(way, players) {
  const { answer, faults } = await auditNow({ format: 1, ...way, players, rounds: [] });
  return (answer?.findings ?? faults ?? []).map(objection);
}

/**
 * A fault in a field's format is in English and for developers, so it is led by the field's label,
 * or replaced.
 * @param {Fault} fault
 */
export function objection({ code, pointer, message }) {
  if (code !== "invalid_field") return message;
  const [, part, name = ""] = pointer?.split("/") ?? [];
  const field =
    part === "players" ? say("Player {number}", { number: Number(name) + 1 }) : labels()[name];
  if (!field) return message;
  if (language() === "en") return `${field}: ${message}`;
  return part === "players"
    ? say("{field}: this name is too long, or has a sign that cannot be used.", { field })
    : say("{field}: this is no whole number, or is too small or too large.", { field });
}
