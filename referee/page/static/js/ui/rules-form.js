// Choosing variants and house settings. Which go together, and every default, is the referee's word.

import { blankReport, numberVariants } from "../referee/questions.js";
import { h, withText } from "./dom.js";

/** @import {Fault, Rules, Variant} from "../referee/types.js" */
/** @import {Settings} from "../store/format.js" */
/** @typedef {(edit: (settings: Settings) => void) => void} Change */

const LABELS = {
  target: "Target",
  end_when: "The game ends",
  round_count: "Or fixed rounds",
  scoring: "Points",
  hand_size: "Cards in a hand",
  row_length: "Cards in a full row",
};

/**
 * What was typed, as the API's rules. Text that is no number is passed on for it to refuse.
 * @param {Settings} settings
 * @returns {Rules}
 */
export function rulesFrom({ variants, typed }) {
  const given = Object.entries(typed)
    .map(([name, text]) => [name, /^\s*\d+\s*$/.test(text) ? Number(text) : text.trim()])
    .filter(([, value]) => value !== "");
  return { variants, ...Object.fromEntries(given) };
}

/**
 * @param {Rules | null | undefined} rules
 * @returns {Settings}
 */
export function settingsFrom(rules) {
  const { variants, ...rest } = rules ?? {};
  const typed = Object.entries(rest).map(([name, value]) => [name, String(value ?? "")]);
  return { variants: variants ?? [], typed: Object.fromEntries(typed) };
}

/**
 * A fault's message, led by the label of the field that it is about.
 * @param {Fault} fault
 */
export function labelled({ code, pointer, message }) {
  const label = Object.entries(LABELS).find(([name]) => pointer === `/rules/${name}`)?.[1];
  return label && code === "invalid_field" ? `${label}: ${message}` : message;
}

/**
 * A line such as "Classic, to 66".
 * @param {Rules | null | undefined} rules
 * @param {{target: number | null, last_round: number | null}} [report]
 */
export function rulesSummary(rules, report) {
  const names = (rules?.variants ?? []).map(
    (id) => numberVariants().find((variant) => variant.id === id)?.name ?? id,
  );
  const name = names.join(" + ") || "Classic";
  if (report?.target) return `${name}, to ${report.target}`;
  return report?.last_round ? `${name}, to round ${report.last_round}` : name;
}

/**
 * @param {Settings} settings
 * @param {Change} change
 */
export function rulesForm(settings, change) {
  const chosen = numberVariants().filter(({ id }) => settings.variants.includes(id));
  const defaults = blankReport({ variants: settings.variants })?.rules;

  /**
   * @param {keyof typeof LABELS} name
   * @param {[string, string][]} [options]
   */
  const field = (name, options) => {
    const fallback = String(defaults?.[name] ?? "");
    const value = settings.typed[name] ?? "";
    const oninput = withText((text) =>
      change(({ typed }) => {
        typed[name] = text;
      }),
    );
    const control = options
      ? h(
          "select",
          { value: value || fallback, oninput },
          options.map(([value, label]) => h("option", { value }, label)),
        )
      : h("input", { value, placeholder: fallback, inputmode: "numeric", oninput });
    return h("label.field", {}, h("span", {}, LABELS[name]), control);
  };

  return h(
    "div.rules-form",
    {},
    h(
      "fieldset.chips",
      {},
      h("legend", {}, "Variants"),
      numberVariants().map((variant) => variantChip(variant, chosen, change)),
    ),
    chosen.map(variantSummary),
    h(
      "div.fields",
      {},
      field("target"),
      field("end_when", [
        ["at_target", "at the target"],
        ["above_target", "above it"],
      ]),
      field("round_count"),
      field("scoring", [
        ["bullheads", "bullheads"],
        ["cards", "one a card"],
      ]),
      field("hand_size"),
      field("row_length"),
    ),
  );
}

/**
 * Picking a variant drops those that it cannot be combined with.
 * @param {Variant} variant
 * @param {Variant[]} chosen
 * @param {Change} change
 */
function variantChip(variant, chosen, change) {
  const checked = chosen.includes(variant);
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
  return h(
    "p.hint",
    {},
    h("strong", {}, `${name}. `),
    `${summary} For ${min_players} to ${max_players} players.`,
    sourcing === "reported" && " These rules are known only at second hand.",
  );
}
