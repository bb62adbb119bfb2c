// The score sheet: a line for each player and a column for each round, so that ten names fit.

import { entryFor } from "../referee/types.js";
import { h } from "../ui/dom.js";
import { button, icon, playerName, token, unseen } from "../ui/parts.js";

/** @import {GameRecord, Report, RoundScore} from "../referee/types.js" */

/**
 * `blamed` holds the players whom an error is about, with null for the whole round.
 * @typedef {Omit<RoundScore, "turns" | "starting_marker"> & {blamed: (string | null)[]}} Line
 */

/**
 * @param {Report} report
 * @returns {Line[]}
 */
export function reportedLines({ rounds, findings }) {
  const errors = findings.filter(({ severity }) => severity === "error");
  return rounds.map((line) => ({
    ...line,
    blamed: errors.filter(({ round }) => round === line.round).map(({ player }) => player),
  }));
}

/**
 * The referee's lines as far as the record is still the one it saw, then only what was written.
 * @param {GameRecord} record
 * @param {{record: GameRecord, report: Report} | null} heard
 * @returns {Line[]}
 */
export function sheetLines(record, heard) {
  const reported = heard ? reportedLines(heard.report) : [];
  let unchanged = true;
  return record.rounds.map((round, index) => {
    unchanged &&= JSON.stringify(round) === JSON.stringify(heard?.record.rounds[index]);
    const written = round.claimed?.penalties ?? {};
    const line = (unchanged && reported[index]) || { running: {}, counted: true, blamed: [] };
    // The points of an impossible round are unknown to the referee, but must show to be mended.
    const points = record.players.map((player) => [
      player,
      ("penalties" in line ? entryFor(line.penalties, player) : null) ?? entryFor(written, player),
    ]);
    return { ...line, round: index + 1, penalties: Object.fromEntries(points) };
  });
}

/**
 * @param {string[]} players
 * @param {Line[]} lines
 * @param {(round: number) => void} [correct]
 */
export function sheetTable(players, lines, correct) {
  const heads = lines.map(({ round, counted }) =>
    h(
      "th",
      { scope: "col" },
      correct
        ? button([round, icon("pencil")], () => correct(round), {
            "aria-label": `Round ${round}: correct it`,
          })
        : [unseen("Round "), round],
      !counted && unseen(", not counted"),
    ),
  );
  const rows = players.map((player, seat) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("span.who", {}, token(player, seat), playerName(player))),
      lines.map((line) => cell(line, player)),
    ),
  );
  const head = h("tr", {}, h("th", { scope: "col" }, "Round"), heads);
  // The key makes a new round bring the newest columns into view.
  const mounted = (/** @type {Element} */ box) => box.scrollTo(box.scrollWidth, 0);
  return h(
    "div.scroller",
    { key: lines.length, tabindex: 0, role: "group", "aria-label": "Rounds", mounted },
    h("table", {}, h("thead", {}, head), h("tbody", {}, rows)),
  );
}

/**
 * @param {Line} line
 * @param {string} player
 */
function cell({ penalties, running, counted, blamed }, player) {
  const points = entryFor(penalties, player) ?? null;
  const isBlamed = blamed.includes(player) || blamed.includes(null);
  return h(
    "td",
    { class: counted ? isBlamed && "blamed" : "void" },
    h("b", {}, counted ? (entryFor(running, player) ?? "?") : "–"),
    points !== null && h("small", {}, unseen(" after "), points >= 0 && "+", points),
  );
}
