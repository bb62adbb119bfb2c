// What lies on the table besides the rows: special cards that still act, and the players' X rows.

import { entryFor } from "../referee/types.js";
import { isPartialRow } from "../round/dispute.js";
import { parsePoints } from "../round/entries.js";
import { changeAsOffered, isAtSameRound } from "../round/guard.js";
import { sceneOf } from "../round/replay.js";
import { gameAt } from "../store/games.js";
import { cardFace } from "../ui/card.js";
import { closeDialog, dialogTitle, openDialog } from "../ui/dialog.js";
import { h, withText } from "../ui/dom.js";
import { button, field, icon } from "../ui/parts.js";
import { playerName } from "../ui/players.js";
import { say } from "../ui/words.js";
import { cardGroupsOf, pickAtTable, pickRow } from "./pickers.js";

/** @import {State} from "../referee/types.js" */
/** @import {Scene} from "../round/replay.js" */
/** @import {Table} from "../store/format.js" */
/** @import {OpenGame} from "../store/games.js" */
/** @import {View} from "../ui/dom.js" */

/**
 * Lists the special cards that stay beside a row.
 * @returns {{part: "stops" | "sevens", sign: string, label: string}[]}
 */
function lastingSpecials() {
  return [
    { part: "stops", sign: "×", label: say("Blocked") },
    { part: "sevens", sign: "7", label: say("Room for one more card") },
  ];
}

/**
 * Returns a function that gives a row's badges: its special cards, and in a dispute a sign that
 * only its last card is known.
 * @param {State} state
 * @param {Table} [table]
 */
export function rowBadges({ specials }, table) {
  /** @type {(selector: string, sign: string, label: string) => View} */
  const badge = (selector, sign, label) =>
    h(selector, { role: "img", "aria-label": label, title: label }, sign);
  return (/** @type {number} */ row) => [
    ...lastingSpecials()
      .filter(({ part }) => specials?.[part]?.includes(row))
      .map(({ part, sign, label }) => badge(`span.marker.${part}`, sign, label)),
    table && isPartialRow(table, row - 1) && badge("span.partial", "…", say("Only the last card")),
  ];
}

/** @param {OpenGame} offered */
export function specialsOnTableButton(offered) {
  const open = () =>
    openDialog(() => {
      const game = gameAt(offered.key);
      const scene = game && isAtSameRound(offered, game) && sceneOf(game);
      return scene && specialsForm(scene);
    });
  return button(say("Special cards on the table"), open);
}

/** @param {Scene} scene */
function specialsForm({ game, players, state, capabilities }) {
  const specials = state.specials ?? {};
  const change = (/** @type {State["specials"]} */ parts) =>
    changeAsOffered(game, ({ table }) => {
      table.beside.specials = { ...table.beside.specials, ...parts };
    });
  const chips = lastingSpecials().map(({ part, label }) => {
    const rows = specials[part] ?? [];
    const chip = (/** @type {number} */ number) => {
      const checked = rows.includes(number);
      const onchange = () =>
        change({ [part]: checked ? rows.filter((row) => row !== number) : [...rows, number] });
      return h(
        "label",
        {},
        h("input", { type: "checkbox", checked, onchange }),
        say("Row {number}", { number }),
      );
    };
    return h(
      "fieldset.chips",
      {},
      h("legend", {}, label),
      state.rows.map((_, index) => chip(index + 1)),
    );
  });
  const points = players.map((player) => {
    const oninput = withText((text) =>
      change({ points: { ...specials.points, [player]: Math.max(0, parsePoints(text) ?? 0) } }),
    );
    const value = String(entryFor(specials.points, player) || "");
    return field(player, h("input", { inputmode: "numeric", placeholder: "0", value, oninput }));
  });
  const addRow = () => pickRow(game.key, state.rows.length);
  return h(
    "div.dialog-body",
    {},
    dialogTitle(say("Special cards on the table")),
    chips,
    state.rows.length < capabilities.maxRows && button([icon("plus"), say("Add a row")], addRow),
    h("p.hint", {}, say("Points taken so far in this round")),
    h("div.fields", {}, points),
    button(say("Done"), closeDialog, { key: "done", class: "primary" }),
  );
}

/**
 * @param {Scene} scene
 * @param {State} state
 */
export function xRows({ game, players, index, turn }, { x_rows }) {
  const canLay = game.table.midRound && index === 0 && !turn.placed;
  const items = players.map((player) => {
    const cards = entryFor(x_rows, player) ?? [];
    const label = say("{player}'s X row", { player });
    const content = [h("b", {}, "X"), playerName(player), ...cards.map((card) => cardFace(card))];
    const attributes = {
      type: "button",
      "aria-label": label,
      onclick: () => pickXRow(game.key, player),
    };
    if (canLay) return h("button", attributes, content, icon("pencil"));
    return cards.length > 0 && h("div", { role: "group", "aria-label": label }, content);
  });
  return h("div.x-rows", {}, items);
}

/**
 * @param {string} key
 * @param {string} player
 */
function pickXRow(key, player) {
  pickAtTable(key, ({ game, state }) => ({
    title: say("{player}'s X row", { player }),
    hint: say("Tap its cards from left to right."),
    picked: entryFor(state.x_rows, player) ?? [],
    elsewhere: cardGroupsOf({ ...state, x_rows: { ...state.x_rows, [player]: [] } }),
    change: (cards) =>
      game.change(({ table }) => {
        table.beside.x_rows = { ...table.beside.x_rows, [player]: cards };
      }),
  }));
}
