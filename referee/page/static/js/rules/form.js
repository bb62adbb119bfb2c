// Choosing the game, its variants and house settings. What there is to choose from, what goes
// together, and every default, is the referee's word.

import { capabilitiesOf, catalogue, variantsOf } from "../referee/capabilities.js";
import { blankReport } from "../referee/questions.js";
import { isJunior } from "../store/records.js";
import { h, withText } from "../ui/dom.js";
import { field, menu, switcher } from "../ui/parts.js";
import { listing, say } from "../ui/words.js";
import { AFTER_ROUNDS, hasFixedRounds, labels, wayFrom } from "./settings.js";
import { rulesSummary } from "./terms.js";

/** @import {Report, Variant} from "../referee/types.js" */
/** @import {Settings} from "../store/format.js" */
/** @import {Content} from "../ui/dom.js" */
/** @typedef {(edit: (settings: Settings) => void) => void} Change */

/**
 * @param {Settings} settings
 * @param {Change} change
 */
export function gameSwitch(settings, change) {
  return switcher(
    say("Game"),
    [
      ["classic", "6 nimmt!"],
      ["junior", "6 nimmt! Junior"],
    ],
    isJunior(settings.typed) ? "junior" : "classic",
    (game) => change(({ typed }) => Object.assign(typed, { game })),
  );
}

/**
 * Folded away behind a summary of the rules.
 * @param {Settings} settings
 * @param {string[] | null} players Null if they are not known.
 * @param {Content[]} form
 */
export function folded(settings, players, ...form) {
  const way = wayFrom(settings);
  const report = blankReport(way, players?.length);
  // A variant's own number of rounds may depend on how many play.
  const isSure = players || report?.target || hasFixedRounds(settings);
  const summary = rulesSummary(way, isSure ? report : undefined);
  return h("details", {}, h("summary", {}, h("b", {}, say("Rules")), summary), ...form);
}

/**
 * @param {Settings} settings
 * @param {Change} change
 */
export function rulesForm(settings, change) {
  if (!catalogue()) return h("p.hint", {}, say("Waiting for the referee…"));
  const form = isJunior(settings.typed) ? juniorForm : numberForm;
  return h("div.rules-form", {}, form(settings, change));
}

/**
 * Makes the fields of a form, each showing its default until it is filled in.
 * @param {Settings} settings
 * @param {Change} change
 * @param {Report | undefined} usual
 */
function fields({ typed }, change, usual) {
  /**
   * @param {string} name
   * @param {[string, string][]} [options]
   */
  return (name, options) => {
    const given = Reflect.get(usual?.rules ?? {}, name) ?? "";
    const fallback = Array.isArray(given) ? JSON.stringify(given) : String(given);
    const value = typed[name] ?? "";
    const set = (/** @type {string} */ text) =>
      change((settings) => Object.assign(settings.typed, { [name]: text }));
    const input = { value, placeholder: fallback, inputmode: "numeric", oninput: withText(set) };
    const control = options ? menu(options, value || fallback, set) : h("input", input);
    return field(labels()[name] ?? name, control);
  };
}

/**
 * @param {Settings} settings
 * @param {Change} change
 */
function juniorForm(settings, change) {
  const usual = blankReport({ game: "junior", rules: { mode: settings.typed.mode || null } });
  const setting = fields(settings, change, usual);
  const modes = variantsOf("junior");
  /** @type {[string, string][]} */
  const boxes = (catalogue()?.junior_boxes ?? []).map(({ year, animals }) => [
    JSON.stringify(animals.map(({ id }) => id)),
    `${year}: ${listing(animals.map(({ name }) => name))}`,
  ]);
  return [
    setting(
      "mode",
      modes.map(({ id, name }) => [id, name]),
    ),
    ...modes.filter(({ id }) => id === usual?.rules.mode).map(variantSummary),
    setting("animals", boxes),
    h(
      "div.fields",
      {},
      setting("winner", [
        ["most", say("most cards")],
        ["fewest", say("fewest cards")],
      ]),
      setting("deck_size"),
    ),
  ];
}

/**
 * @param {Settings} settings
 * @param {Change} change
 */
function numberForm(settings, change) {
  const way = { rules: { variants: settings.variants } };
  const usual = blankReport(way);
  const setting = fields(settings, change, usual);
  const variants = variantsOf("classic");
  const chosen = variants.filter(({ id }) => settings.variants.includes(id));
  // A field that these rules would pass over is not offered.
  const endsByItself = usual?.target === null;
  return [
    h(
      "fieldset.chips",
      {},
      h("legend", {}, say("Variants")),
      variants.map((variant) => variantChip(variant, chosen.includes(variant), change)),
    ),
    ...chosen.map(variantSummary),
    !settings.variants.includes("logic") &&
      h("p.hint", {}, say("The pro variant of the 2019 box and of the French one is Logic.")),
    endsByItself &&
      h("p.hint", {}, say("These rules fix the number of rounds, and have no target.")),
    h(
      "div.fields",
      {},
      !endsByItself && [
        endingField(settings, change),
        setting(hasFixedRounds(settings) ? "round_count" : "target"),
      ],
      setting("hand_size"),
      !capabilitiesOf(way)?.fixesRowLengths && setting("row_length"),
      setting("scoring", [
        ["bullheads", say("bullheads")],
        ["cards", say("one a card")],
      ]),
    ),
  ];
}

/**
 * @param {Settings} settings
 * @param {Change} change
 */
function endingField(settings, change) {
  const control = menu(
    [
      ["at_target", say("at the target")],
      ["above_target", say("above the target")],
      [AFTER_ROUNDS, say("after fixed rounds")],
    ],
    hasFixedRounds(settings) ? AFTER_ROUNDS : settings.typed.end_when || "at_target",
    (end_when) => change(({ typed }) => Object.assign(typed, { end_when, round_count: "" })),
  );
  return field(say("The game ends"), control);
}

/**
 * Picking a variant drops those that it cannot be combined with.
 * @param {Variant} variant
 * @param {boolean} checked
 * @param {Change} change
 */
function variantChip(variant, checked, change) {
  const onchange = () =>
    change((settings) => {
      const partners = settings.variants.filter((id) => variant.combines_with.includes(id));
      settings.variants = checked ? partners : [...partners, variant.id];
    });
  const input = h("input", { type: "checkbox", checked, onchange });
  return h("label", { title: variant.summary }, input, variant.name);
}

/** @param {Variant} variant */
function variantSummary({ name, summary, min_players, max_players, sourcing }) {
  const players = say("For {fewest} to {most} players.", {
    fewest: min_players,
    most: max_players,
  });
  const doubt = sourcing === "reported" && say("These rules are known only at second hand.");
  const sentences = [summary, players, doubt].filter(Boolean);
  return h("p.hint", {}, h("strong", {}, `${name}. `), sentences.join(" "));
}
