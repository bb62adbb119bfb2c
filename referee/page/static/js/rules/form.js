// The form for choosing the game, its variants and house settings. The choices, their combinations
// and every default come from the referee.

import { catalogue, variantsOf } from "../referee/capabilities.js";
import { blankReport } from "../referee/questions.js";
import { isJunior } from "../store/records.js";
import { h, withText } from "../ui/dom.js";
import { field, icon, menu, switcher } from "../ui/parts.js";
import { redraw } from "../ui/redraw.js";
import { listing, say } from "../ui/words.js";
import { howToPlay } from "./how-to-play.js";
import {
  AFTER_ROUNDS,
  applicableSettings,
  endsByItself,
  hasFixedRounds,
  labels,
  menuOptions,
  wayFrom,
} from "./settings.js";
import { rulesSummary } from "./terms.js";

/** @import {Report, Variant} from "../referee/types.js" */
/** @import {Settings} from "../store/format.js" */
/** @import {Content} from "../ui/dom.js" */
/** @typedef {(edit: (settings: Settings) => void) => void} Change Applies an edit, and redraws. */

// Most families play one of these, so they are offered first.
const COMMON_VARIANTS = ["tactics", "professional"];

let showsHowToPlay = false;

/**
 * Draw the switch between the number game and Junior.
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
 * Fold the form away behind a one-line summary of the rules.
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
 * Draw the variants and settings of the chosen game.
 * @param {Settings} settings
 * @param {Change} change
 */
export function rulesForm(settings, change) {
  if (!catalogue()) return h("p.hint", {}, say("Waiting for the referee…"));
  const form = isJunior(settings.typed) ? juniorForm : numberForm;
  return h("div.rules-form", {}, form(settings, change));
}

/**
 * The rules unfold in place. The form may itself be in the dialog, which has room for one thing.
 * @param {Settings} settings
 */
function foldedHowToPlay(settings) {
  const ontoggle = (/** @type {{target: HTMLDetailsElement}} */ { target }) => {
    showsHowToPlay = target.open;
    redraw();
  };
  return h(
    "details",
    { open: showsHowToPlay && "", ontoggle },
    h("summary", {}, icon("book"), h("b", {}, say("How to play"))),
    showsHowToPlay && howToPlay(wayFrom(settings)),
  );
}

/**
 * Return a function that draws the field for a setting, showing its default until it is filled in.
 * @param {Settings} settings
 * @param {Change} change
 * @param {Report | undefined} usual A report on the same game with default settings.
 */
function fieldMaker({ typed }, change, usual) {
  /**
   * @param {string} name
   * @param {[string, string][]} [options] Without any, the field is for a number.
   */
  return (name, options = menuOptions()[name]) => {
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
  const setting = fieldMaker(settings, change, usual);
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
    foldedHowToPlay(settings),
    setting("animals", boxes),
    h("div.fields", {}, setting("winner"), setting("deck_size")),
  ];
}

/**
 * @param {Settings} settings
 * @param {Change} change
 */
function numberForm(settings, change) {
  const usual = blankReport({ rules: { variants: settings.variants } });
  const setting = fieldMaker(settings, change, usual);
  const variants = commonFirst(variantsOf("classic"));
  const chosen = variants.filter(({ id }) => settings.variants.includes(id));
  const applicable = applicableSettings(settings);
  const inOrder = ["round_count", "target", "hand_size", "row_length", "scoring"];
  return [
    h(
      "fieldset.chips",
      {},
      h("legend", {}, say("Variants")),
      classicChip(chosen.length === 0, change),
      variants.map((variant) => variantChip(variant, chosen.includes(variant), change)),
    ),
    ...chosen.map(variantSummary),
    !settings.variants.includes("logic") &&
      h(
        "p.hint",
        {},
        say("The pro variant in the 2019 box and the French box is called Logic here."),
      ),
    endsByItself(settings) &&
      h("p.hint", {}, say("These rules fix the number of rounds, and have no target.")),
    foldedHowToPlay(settings),
    h(
      "div.fields",
      {},
      !endsByItself(settings) && endingField(settings, change),
      inOrder.filter((name) => applicable.includes(name)).map((name) => setting(name)),
    ),
  ];
}

/** @param {Variant[]} variants */
function commonFirst(variants) {
  const isCommon = (/** @type {Variant} */ { id }) => COMMON_VARIANTS.includes(id);
  return [...variants.filter(isCommon), ...variants.filter((variant) => !isCommon(variant))];
}

/**
 * @param {Settings} settings
 * @param {Change} change
 */
function endingField(settings, change) {
  const control = menu(
    menuOptions().end_when ?? [],
    hasFixedRounds(settings) ? AFTER_ROUNDS : settings.typed.end_when || "at_target",
    (end_when) => change(({ typed }) => Object.assign(typed, { end_when, round_count: "" })),
  );
  return field(say("The game ends"), control);
}

/**
 * The classic game is the one with no variants, so picking it drops them all.
 * @param {boolean} checked
 * @param {Change} change
 */
function classicChip(checked, change) {
  const onchange = () => change((settings) => Object.assign(settings, { variants: [] }));
  return h("label", {}, h("input", { type: "checkbox", checked, onchange }), say("Classic"));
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
