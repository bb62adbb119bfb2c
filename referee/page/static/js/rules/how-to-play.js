// "How to play": the rules of a game, as the referee's catalogue words them.

import { catalogue } from "../referee/capabilities.js";
import { blankReport } from "../referee/questions.js";
import { isJunior } from "../store/records.js";
import { closeDialog, dialogTitle, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { button, icon } from "../ui/parts.js";
import { say } from "../ui/words.js";
import { bullheadTable, examples } from "./illustrations.js";
import { labels, menuOptions } from "./settings.js";
import { partsOf } from "./terms.js";

/** @import {Variant, Way} from "../referee/types.js" */

/**
 * Open the rules of a game in the dialog.
 * @param {Way} way A game record will do, and so will `{game, rules}`.
 */
export function openHowToPlay(way) {
  openDialog(() =>
    h(
      "div.dialog-body.how-to-play-dialog",
      {},
      h(
        "div.title-bar",
        {},
        dialogTitle(say("How to play")),
        button(icon("cross"), closeDialog, { class: "square plain", "aria-label": say("Close") }),
      ),
      howToPlay(way),
    ),
  );
}

/**
 * Draw the rules of a game: first its variants, then the classic game on which they build.
 * @param {Way} way
 */
export function howToPlay(way) {
  const classic = catalogue()?.classic;
  if (!classic) return h("p.hint", {}, say("Waiting for the referee…"));
  const parts = partsOf(way);
  return h(
    "div.how-to-play",
    {},
    houseSettings(way),
    parts.map((part) => chapter(part)),
    !isJunior(way) && classicChapter(classic, parts.length > 0),
  );
}

/** @param {Variant} variant */
function chapter(variant) {
  return h("article", { key: variant.id }, heading(variant), paragraphs(variant));
}

/**
 * @param {Variant} classic
 * @param {boolean} hasVariants The tips and the mistakes are then left out, as they may not hold.
 */
function classicChapter(classic, hasVariants) {
  const caveat = say("Where the rules above differ from these, follow the rules above.");
  return h(
    "article",
    { key: classic.id },
    hasVariants ? [h("h3", {}, classic.name), h("p.hint", {}, caveat)] : heading(classic),
    paragraphs(classic),
    h("h4", {}, say("What each card costs")),
    bullheadTable(),
    examples(),
    !hasVariants && [
      h("h4", {}, say("Tips")),
      bullets(classic.tips),
      h("h4", {}, say("Common mistakes")),
      bullets(classic.common_mistakes),
    ],
  );
}

/** @param {Variant} variant */
function heading({ name, min_players, max_players }) {
  const players = { fewest: min_players, most: max_players };
  return [h("h3", {}, name), h("p.hint", {}, say("For {fewest} to {most} players.", players))];
}

/** @param {Variant} variant */
function paragraphs({ how_to_play }) {
  return how_to_play.map((paragraph) => h("p", {}, paragraph));
}

/** @param {string[]} [items] */
function bullets(items = []) {
  const lines = items.map((item) => h("li", {}, item));
  return h("ul", {}, lines);
}

/**
 * List the settings in which this game differs from the usual rules, which the paragraphs give.
 * @param {Way} way
 */
function houseSettings(way) {
  const { variants, mode } = way.rules ?? {};
  const usual = blankReport({ game: way.game, rules: isJunior(way) ? { mode } : { variants } });
  const actual = blankReport(way);
  if (!usual || !actual) return null;
  const changed = Object.entries(actual.rules).filter(
    ([name, value]) =>
      ["number", "string"].includes(typeof value) && value !== Reflect.get(usual.rules, name),
  );
  const lines = changed.map(([name, value]) => {
    const option = menuOptions()[name]?.find(([id]) => id === value);
    return say("{label}: {message}", {
      label: labels()[name] ?? name,
      message: option?.[1] ?? String(value),
    });
  });
  if (lines.length === 0) return null;
  return h("div.house-settings", {}, h("h3", {}, say("Changed for this game")), bullets(lines));
}
