// The score sheet: a line for each player and a column for each round, so that ten names fit.

import { entryFor } from "../referee/types.js";
import { h } from "../ui/dom.js";
import { button, icon, unseen } from "../ui/parts.js";
import { playerName, token } from "../ui/players.js";
import { say } from "../ui/words.js";

/** @import {GameRecord, Report, RoundScore} from "../referee/types.js" */

/**
 * `blamed` holds the players whom an error is about, with null for the whole round.
 * @typedef {Pick<RoundScore, "round" | "penalties" | "running" | "counted">} Figures
 * @typedef {Figures & {blamed: (string | null)[]}} Line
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
 * @param {(index: number, seat?: number) => void} [correct]
 */
export function sheetTable(players, lines, correct) {
  const heads = lines.map(({ round: number, counted }) =>
    h(
      "th",
      { scope: "col" },
      correct
        ? button([number, icon("pencil")], () => correct(number - 1), {
            "aria-label": say("Round {number}: correct it", { number }),
          })
        : number,
      !counted && unseen(say("not counted")),
    ),
  );
  const rows = players.map((player, seat) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("span.who", {}, token(players, seat), playerName(player))),
      lines.map((line) => cell(line, player, correct && (() => correct(line.round - 1, seat)))),
    ),
  );
  const head = h("tr", {}, h("th", { scope: "col" }, say("Round")), heads);
  // The key makes a new round bring the newest columns into view.
  const mounted = (/** @type {Element} */ box) => box.scrollTo(box.scrollWidth, 0);
  return h(
    "div.scroller",
    { key: lines.length, tabindex: 0, role: "group", "aria-label": say("Rounds"), mounted },
    h("table", {}, h("thead", {}, head), h("tbody", {}, rows)),
  );
}

/**
 * @param {Line} line
 * @param {string} player
 * @param {() => void} [onclick]
 */
function cell({ penalties, running, counted, blamed }, player, onclick) {
  const points = entryFor(penalties, player) ?? null;
  const isBlamed = blamed.includes(player) || blamed.includes(null);
  const figures = [
    h("b", {}, counted ? (entryFor(running, player) ?? "?") : "–"),
    " ",
    points !== null && h("small", {}, points >= 0 && "+", points),
  ];
  // The keyboard has the round's own button, and is spared a stop at every number.
  const content = onclick
    ? h("button", { type: "button", tabindex: -1, onclick }, figures)
    : figures;
  return h("td", { class: counted ? isBlamed && "blamed" : "void" }, content);
}
