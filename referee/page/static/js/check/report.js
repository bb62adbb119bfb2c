// A checked game: the verdict, each finding at its round and turn, and the true sheet.

import { mannerOf } from "../referee/questions.js";
import { reportedLines, sheetTable } from "../score/sheet.js";
import { outcome } from "../score/standings.js";
import { h } from "../ui/dom.js";
import { icon, panel } from "../ui/parts.js";
import { tableRows } from "../ui/rows.js";
import { count } from "../ui/words.js";

/** @import {Card, Finding, GameRecord, Report} from "../referee/types.js" */
/** @import {Content} from "../ui/dom.js" */
/** @import {Layout} from "../ui/rows.js" */

/**
 * @param {string} fileName
 * @param {Report} report
 */
export function verdictPanel(fileName, report) {
  const { verdict, findings, game_over } = report;
  const errors = findings.filter(({ severity }) => severity === "error").length;
  const title = {
    consistent: "It all adds up",
    inconsistent: `${count(errors, "mistake")} found`,
    undetermined: "The scores cannot be told from this",
  }[verdict];
  return h(
    "div.panel.verdict",
    { class: verdict },
    icon(verdict === "consistent" ? "tick" : "warning"),
    h(
      "div",
      {},
      h("h2", {}, title),
      h("p", {}, h("bdi", {}, fileName), game_over && ` · ${outcome(report)}`),
    ),
  );
}

/**
 * @param {Report} report
 * @param {GameRecord | null} record Null for a CSV sheet.
 */
export function findingsPanel(report, record) {
  const items = report.findings.map((finding) =>
    h(
      "li",
      { class: finding.severity },
      h("h3", {}, placeOf(finding)),
      // The API's own words for this one name a query parameter.
      finding.code === "notation_uncertain"
        ? h("p", {}, "These numbers can be read in more than one way. Say above what they are.")
        : h("p", {}, finding.message),
      record && tables(finding, report, record),
    ),
  );
  return items.length > 0 && panel("findings", "Findings", h("ol", {}, items));
}

/** @param {Finding} finding */
function placeOf({ round, turn }) {
  if (round === null) return "The whole game";
  return turn === null ? `Round ${round}` : `Round ${round}, turn ${turn}`;
}

/**
 * The table that a finding is about: after its turn, or as far as the round could be replayed.
 * @param {Finding} finding
 * @param {Report} report
 * @param {GameRecord} record
 */
function tables({ code, round, turn, actual }, report, record) {
  if (round === null) return null;
  const recorded = record.game === "junior" ? undefined : record.rounds[round - 1];
  const skipped = recorded?.turns_played ?? 0;
  const replayed = report.rounds[round - 1]?.turns ?? [];
  const turns = turn === null ? replayed : replayed.slice(0, turn - skipped);
  const last = turns.at(-1);
  const rows = last?.rows ?? (turn === null ? null : recorded?.rows);
  if (!rows) return null;

  const reached = skipped + turns.length;
  const isItsTurn = reached === turn;
  const written = code === "wrong_rows" ? /** @type {Card[][]} */ (actual) : null;
  const layout = {
    marker: last?.marker ?? recorded?.marker,
    markerName: mannerOf(report.rules)?.markerName,
    length: Math.max(report.rules.row_length ?? 1, ...(written ?? []).map((row) => row.length)),
    marked: written && isItsTurn ? differingRows(rows, written) : [],
  };
  const when = reached + 1 === turn ? "Before the turn" : `After turn ${reached}`;
  const title = isItsTurn ? "As it should have been" : when;
  const sentences = (isItsTurn ? (last?.steps ?? []) : []).map(({ text }) => h("li", {}, text));
  return [
    h(
      "div.compared",
      {},
      figure(last?.certain === false ? `${when}, one way it can have gone` : title, {
        ...layout,
        rows,
      }),
      written && figure("As it was written", { ...layout, rows: written, marker: null }),
    ),
    sentences.length > 0 && h("ol.sentences", {}, sentences),
  ];
}

/**
 * @param {Card[][]} rows
 * @param {Card[][]} others
 */
function differingRows(rows, others) {
  return rows.flatMap((row, index) => (String(row) === String(others[index]) ? [] : [index + 1]));
}

/**
 * @param {string} title
 * @param {Layout} layout
 */
function figure(title, layout) {
  return h("figure", {}, h("figcaption", {}, title), tableRows(title, layout));
}

/**
 * @param {Report} report
 * @param {Content} action
 */
export function scoresPanel(report, action) {
  if (report.rounds.length === 0) return null;
  return panel(
    "sheet",
    "The sheet, by the rules",
    sheetTable(report.players, reportedLines(report)),
    h("p.hint", {}, "Totals, with each round's points below."),
    action,
  );
}
