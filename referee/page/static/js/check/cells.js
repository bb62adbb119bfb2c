// A sheet or a typed game as it was written, with the places that the findings point at.

import { h } from "../ui/dom.js";
import { unseen } from "../ui/parts.js";
import { say } from "../ui/words.js";

/** @import {CheckedGame, Finding} from "../referee/types.js" */
/** @import {OpenedFile} from "../store/files.js" */

/**
 * @param {CheckedGame} game
 * @param {OpenedFile} file
 */
export function writtenCells({ cells, findings }, file) {
  const placed = findings.filter(({ line, column }) => line !== null || column !== null);
  const written = cells?.length ? cells : blamedLines(placed, file);
  if (written.length === 0) return null;
  const ascending = (/** @type {number[]} */ all) => [...new Set(all)].sort((a, b) => a - b);
  const texts = new Map(written.map(({ line, column, text }) => [`${line} ${column}`, text]));
  const columns = ascending(written.map(({ column }) => column));
  const rows = ascending(written.map(({ line }) => line)).map((line) => {
    const row = columns.map((column) => cell(texts.get(`${line} ${column}`), placed, line, column));
    return h("tr", {}, h("th", { scope: "row" }, line), row);
  });
  const mounted = (/** @type {Element} */ box) => {
    const wrong = box.querySelector("td.error, td.warning");
    if (wrong instanceof HTMLElement) box.scrollTo(wrong.offsetLeft - box.clientWidth / 2, 0);
  };
  const title = say("As it was written");
  return h(
    "div.column",
    {},
    h("h3", {}, title),
    h(
      "div.scroller.cells",
      { tabindex: 0, role: "group", "aria-label": title, mounted },
      h("table", {}, rows),
    ),
  );
}

/**
 * A typed game has no cells, so the lines in question are shown whole.
 * @param {Finding[]} findings
 * @param {OpenedFile} file
 */
function blamedLines(findings, { text }) {
  const lines = findings.length > 0 ? (text ?? "").split(/\r\n|\r|\n/) : [];
  return findings.flatMap(({ line }) =>
    line ? [{ line, column: 1, text: lines[line - 1] ?? "" }] : [],
  );
}

/**
 * @param {string | undefined} text
 * @param {Finding[]} findings One without a column marks its line, one without a line its column.
 * @param {number} line
 * @param {number} column
 */
function cell(text, findings, line, column) {
  const own = findings.filter(
    (one) => (one.line ?? line) === line && (one.column ?? column) === column,
  );
  const finding = own.find(({ severity }) => severity === "error") ?? own[0];
  if (!finding) return h("td", {}, text);
  return h(
    "td",
    { class: finding.severity, title: finding.message },
    h("mark", {}, text),
    unseen(finding.message),
  );
}
