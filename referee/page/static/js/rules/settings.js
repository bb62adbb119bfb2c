// Converts between what is entered in the rules form and the API's rules, and words its errors.

import { catalogue, variantsOf } from "../referee/capabilities.js";
import { auditNow, blankReport } from "../referee/questions.js";
import { isJunior } from "../store/records.js";
import { language, say } from "../ui/words.js";

/** @import {Fault, Way} from "../referee/types.js" */
/** @import {Settings} from "../store/format.js" */

// The form's third answer to "The game ends". The API has no such `end_when`, only `round_count`.
export const AFTER_ROUNDS = "after_rounds";

const JUNIOR_FIELDS = ["mode", "winner", "deck_size"];

/**
 * Return the label of each setting, by its name in the API.
 * @returns {Record<string, string>}
 */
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
      ["cards", say("one per card")],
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
 * Name the settings that apply to the chosen variants. The form shows only these, and only these
 * are sent, so that what was typed into a field that is now hidden cannot be refused.
 * @param {Settings} settings
 */
export function applicableSettings(settings) {
  const chosen = variantsOf("classic").filter(({ id }) => settings.variants.includes(id));
  const fixesRowLengths = chosen.some((variant) => variant.row_lengths);
  const names = ["hand_size", "scoring"];
  if (!fixesRowLengths) names.push("row_length");
  if (endsByItself(settings)) return names;
  return [...(hasFixedRounds(settings) ? ["round_count"] : ["target", "end_when"]), ...names];
}

/**
 * Tell whether the chosen variants fix the length of the game.
 * @param {Settings} settings
 */
export function endsByItself({ variants }) {
  return blankReport({ rules: { variants } })?.target === null;
}

/**
 * Turn the form into the API's rules. Text that is no number is passed on for the referee to refuse.
 * @param {Settings} settings
 * @returns {Way}
 */
export function wayFrom(settings) {
  const { variants, typed } = settings;
  if (isJunior(typed)) {
    const animals = typed.animals && { animals: JSON.parse(typed.animals) };
    return { game: "junior", rules: { ...valuesOf(JUNIOR_FIELDS, typed), ...animals } };
  }
  return { game: "classic", rules: { variants, ...valuesOf(applicableSettings(settings), typed) } };
}

/**
 * Read these fields. An empty one is left out, and so gets its default. The number of rounds has no
 * default, so it is sent even when empty, to be refused.
 * @param {string[]} names
 * @param {Settings["typed"]} typed
 */
function valuesOf(names, typed) {
  const entries = names.map((name) => {
    const text = (typed[name] ?? "").normalize("NFKC").trim();
    return [name, /^\d+$/.test(text) ? Number(text) : text];
  });
  const given = entries.filter(([name, value]) => value !== "" || name === "round_count");
  return Object.fromEntries(given);
}

/**
 * Fill in the form from a game's rules.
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
 * Ask the referee whether these players can play this way, and return its reasons if they cannot.
 * @param {Way} way
 * @param {string[]} players
 * @param {string[]} [absent] Those who missed a round, and so need no place at its table.
 */
export async function objectionsTo(way, players, absent = []) {
  const rounds = absent.length > 0 ? [{ absent }] : [];
  const { answer, faults } = await auditNow({ format: 1, ...way, players, rounds });
  const findings = answer?.findings.filter(({ severity, round }) => severity === "error" || !round);
  return (findings ?? faults ?? []).map(objection);
}

/**
 * Word a fault for a player. Most come that way from the referee, but `invalid_field` is in English
 * and for developers, so it is replaced by the field's label and what to type there.
 * @param {Fault} fault
 */
export function objection({ code, pointer, message }) {
  const known = catalogue();
  if (code !== "invalid_field" || !known) return message;
  const [, part, key] = pointer?.split("/") ?? [];
  if (part === "players" && key) {
    const field = say("Player {number}", { number: Number(key) + 1 });
    const most = known.max_name_length;
    return say("{field}: type a name of at most {most} characters.", { field, most });
  }
  // A setting that was sent in a query has no pointer. Its message starts with its name instead.
  const name = part === "rules" ? key : message.match(/^`(\w+)`/)?.[1];
  const range = known.setting_ranges.find(({ setting }) => setting === name);
  if (!range) return message;
  return say("{field}: type a whole number from {least} to {most}.", {
    field: labels()[range.setting] ?? range.setting,
    least: range.min,
    most: range.max.toLocaleString(language()),
  });
}
