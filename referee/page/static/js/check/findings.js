// Each finding at its round and turn, with the table as it should have been.

import { capabilitiesOf } from "../referee/capabilities.js";
import { h } from "../ui/dom.js";
import { tableRows } from "../ui/rows.js";
import { say } from "../ui/words.js";

/** @import {Card, Finding, GameRecord, Report} from "../referee/types.js" */
/** @import {Layout} from "../ui/rows.js" */

/**
 * @param {Report} report
 * @param {GameRecord | null} record Null for a sheet.
 */
export function findingList(report, record) {
  const items = report.findings.map((finding) =>
    h(
      "li",
      { class: finding.severity },
      h("h3", {}, placeOf(finding)),
      h("p", {}, finding.message),
      record && tables(finding, report, record),
    ),
  );
  return items.length > 0 && h("ol.findings", {}, items);
}

/** @param {Finding} finding */
function placeOf({ round, turn }) {
  if (round === null) return say("The whole game");
  if (turn === null) return say("Round {number}", { number: round });
  return say("Round {round}, turn {turn}", { round, turn });
}

/**
 * The table that a finding is about: after its turn, or as far as the round could be replayed.
 * @param {Finding} finding
 * @param {Report} report
 * @param {GameRecord} record
 */
function tables({ code, round, turn, actual }, report, record) {
  if (round === null) return null;
  const recorded = record.rounds[round - 1];
  const skipped = recorded?.turns_played ?? 0;
  const replayed = report.rounds[round - 1]?.turns ?? [];
  const turns = turn === null ? replayed : replayed.slice(0, turn - skipped);
  const last = turns.at(-1);
  const rows = last?.rows ?? (turn === null ? null : recorded?.rows);
  if (!rows) return null;

  const reached = skipped + turns.length;
  const isItsTurn = reached === turn;
  const written = code === "wrong_rows" ? /** @type {Card[][]} */ (actual) : null;
  const marked = written && isItsTurn ? differingRows(rows, written) : [];
  const capabilities = capabilitiesOf({ game: record.game, rules: report.rules });
  const figure = (/** @type {string} */ title, /** @type {Layout} */ layout) =>
    h("figure", {}, h("figcaption", {}, title), tableRows(title, layout, capabilities));
  const sentences = (isItsTurn ? (last?.steps ?? []) : []).map(({ text }) => h("li", {}, text));
  return [
    h(
      "div.compared",
      {},
      figure(moment(reached, turn, last?.certain), {
        rows,
        marked,
        marker: last?.marker ?? recorded?.marker,
      }),
      written && figure(say("As it was written"), { rows: written, marked }),
    ),
    sentences.length > 0 && h("ol.sentences", {}, sentences),
  ];
}

/**
 * @param {number} number The last turn that was replayed.
 * @param {number | null} turn The finding's.
 * @param {boolean} [isCertain]
 */
function moment(number, turn, isCertain = true) {
  if (!isCertain) return say("How it may have looked after turn {number}", { number });
  if (number === turn) return say("As it should have been");
  return number + 1 === turn ? say("Before the turn") : say("After turn {number}", { number });
}

/**
 * @param {Card[][]} rows
 * @param {Card[][]} others
 */
function differingRows(rows, others) {
  return rows.flatMap((row, index) => (String(row) === String(others[index]) ? [] : [index + 1]));
}
