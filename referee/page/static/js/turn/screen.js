// Settle a turn: the table, whichever stage the turn is at.

import { blankReport, mannerOf, startingMarker } from "../referee/questions.js";
import { confirmFirst } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { button, complaints, icon, panel } from "../ui/parts.js";
import { tableRows } from "../ui/rows.js";
import { rulesSummary } from "../ui/rules-form.js";
import { advicePanel } from "./advice.js";
import { laying } from "./laying.js";
import { canReopenRound, clearTable, undoTurn } from "./moves.js";
import { placing } from "./placing.js";
import { stateNow } from "./progress.js";
import { seats } from "./seats.js";

/** @import {Fault, Step} from "../referee/types.js" */
/** @import {OpenGame} from "../store/games.js" */
/** @import {Content} from "../ui/dom.js" */
/** @import {Layout} from "../ui/rows.js" */

/**
 * @typedef {object} Stage
 * @property {Layout} layout
 * @property {Step[]} steps Those that the layout shows.
 * @property {Content} caption What is happening, or what to do.
 * @property {[string, () => void]} [action] The label and the work of the main button.
 * @property {Content} [above]
 * @property {Content} [beside]
 */

/** @param {OpenGame} game */
export function turnScreen(game) {
  const { record, table } = game;
  const manner = mannerOf(record.rules);
  if (manner && !manner.simultaneous) return h("div.narrow", {}, notForThisVariant(game));
  const { state, faults } = stateNow(game);
  if (!manner || !state) return withoutTable(game, faults);

  const stage = table.placing ? placing(game, state) : laying(game, state, manner);
  const length = blankReport(record.rules ?? {})?.rules.row_length ?? 1;
  const { markerName, cardsPerTurn } = manner;
  const isSetUp = markerName && !table.midRound && table.rows.every((row) => row.length > 0);
  const marker = stage.layout.marker ?? (isSetUp ? startingMarker(record, table.rows) : null);
  const canAdvise = !table.placing && cardsPerTurn === 1;
  return h(
    "div.columns.around-table",
    {},
    h(
      "section.column.board",
      { "aria-labelledby": "turn-title", class: table.placing && "placing" },
      h(
        "div.board-head",
        {},
        h("h2", { id: "turn-title" }, title(game)),
        clearButton(game) || h("p.hint", {}, rulesSummary(record.rules)),
      ),
      stage.above,
      tableRows("The table", { ...stage.layout, marker, length, markerName, showsBrink: true }),
      h("div.caption", { role: "status" }, stage.caption),
      seats(game, state, stage.steps),
      actionBar(game, stage),
    ),
    h("div.column", {}, stage.beside, canAdvise && advicePanel(game, state)),
  );
}

/**
 * @param {OpenGame} game
 * @param {Fault[]} [faults]
 */
function withoutTable(game, faults) {
  const content = faults
    ? [complaints(faults.map(({ message }) => message)), undoButton(game), clearButton(game)]
    : h("p.hint", {}, "Waiting for the referee to lay the table…");
  return h("div.narrow", {}, panel("turn", title(game), content));
}

/** @param {OpenGame} game */
function title({ record, table }) {
  const turn = table.midRound ? "" : `, turn ${table.turns.length + 1}`;
  return `Round ${record.rounds.length + 1}${turn}`;
}

/**
 * @param {OpenGame} game
 * @param {Stage} stage
 */
function actionBar(game, { action }) {
  return h(
    "div.buttons.action-bar",
    {},
    undoButton(game),
    action && button(...action, { class: "primary", "data-next": true }),
  );
}

/** @param {OpenGame} game */
function undoButton(game) {
  const { placing, plays, turns } = game.table;
  const reopens = canReopenRound(game);
  if (!reopens && !placing && turns.length === 0) return null;
  const words = {
    question: "Go back to the turn before?",
    detail: "The cards entered for this turn are put away.",
    verb: "Go back",
  };
  const undo = () => game.change(undoTurn);
  const onclick = placing || plays.length === 0 ? undo : () => confirmFirst(words, undo);
  const label = reopens ? `Reopen round ${game.record.rounds.length}` : [icon("undo"), "Undo turn"];
  return button(label, onclick, { key: "undo" });
}

/** @param {OpenGame} game */
function clearButton(game) {
  const words = {
    question: "Clear the table?",
    detail: "The rows and turns laid out here are put away. The score sheet stays as it is.",
    verb: "Clear",
  };
  const onclick = () => confirmFirst(words, () => game.change(clearTable));
  return game.table.rows.flat().length > 0 && button("Clear the table", onclick, { class: "link" });
}

/** @param {OpenGame} game */
function notForThisVariant({ record }) {
  return panel(
    "turn",
    "Not for this variant",
    h(
      "p",
      {},
      `In ${rulesSummary(record.rules)} the players show their cards one after the other, and `,
      "this table settles cards that are revealed together. You can still ",
      h("a", { href: "#score" }, "keep score"),
      ".",
    ),
  );
}
