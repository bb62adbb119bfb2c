// The score sheet: a line for each player and a column for each round, so that ten names fit.

import { entryFor } from "../referee/types.js";
import { h } from "../ui/dom.js";
import { button, icon, unseen } from "../ui/parts.js";
import { playerName, token } from "../ui/players.js";
import { say } from "../ui/words.js";

/** @import {GameRecord, Report, RoundScore} from "../referee/types.js" */

/**
 * One round of the sheet. `blamed` lists the players whom an error is about, with null for the
 * whole round.
 * @typedef {Pick<RoundScore, "round" | "penalties" | "running" | "counted" | "absent">} Figures
 * @typedef {Figures & {blamed: (string | null)[]}} Line
 */

/**
 * What a tap on the sheet corrects, where it can be corrected.
 * @typedef {object} Corrections
 * @property {(index: number, seat?: number) => void} round
 * @property {(player: string) => void} startingTotal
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
 * Returns the referee's lines for the rounds that it has seen. From the first round that has
 * changed since, the lines have only the written points, and no totals.
 * @param {GameRecord} record
 * @param {{record: GameRecord, report: Report} | null} audited
 * @returns {Line[]}
 */
export function sheetLines(record, audited) {
  const reported = audited ? reportedLines(audited.report) : [];
  let unchanged = isEqual(record.scores_before, audited?.record.scores_before);
  return record.rounds.map((round, index) => {
    unchanged &&= isEqual(round, audited?.record.rounds[index]);
    const known = unchanged ? reported[index] : undefined;
    // The referee has no points for an impossible round, but they must show to be corrected.
    const points = record.players.map((player) => [
      player,
      entryFor(known?.penalties, player) ?? entryFor(round.claimed?.penalties, player),
    ]);
    return {
      ...(known ?? { running: {}, counted: true, blamed: [] }),
      round: index + 1,
      penalties: Object.fromEntries(points),
      absent: round.absent,
    };
  });
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
function isEqual(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

/**
 * @param {string[]} players
 * @param {Line[]} lines
 * @param {Corrections} [correct]
 */
export function sheetTable(players, lines, correct) {
  const heads = lines.map(({ round: number, counted }) =>
    h(
      "th",
      { scope: "col" },
      correct
        ? button([number, icon("pencil")], () => correct.round(number - 1), {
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
      playerCells(lines, player, seat, correct),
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
 * Returns one player's cells. A late joiner's starting total stands in the last round they missed.
 * @param {Line[]} lines
 * @param {string} player
 * @param {number} seat
 * @param {Corrections} [correct]
 */
function playerCells(lines, player, seat, correct) {
  const firstPlayed = lines.findIndex(({ absent }) => !absent?.includes(player));
  const startIndex = (firstPlayed < 0 ? lines.length : firstPlayed) - 1;
  return lines.map(({ round, penalties, running, counted, blamed, absent }, index) => {
    const total = counted ? (entryFor(running, player) ?? "?") : "–";
    const correctRound = correct && (() => correct.round(round - 1, seat));
    if (index === startIndex) {
      const correctStart = correct && (() => correct.startingTotal(player));
      return cell("away start", total, say("start"), correctStart);
    }
    if (absent?.includes(player)) {
      return cell("away", index < startIndex ? "–" : total, say("away"), correctRound);
    }
    const points = entryFor(penalties, player) ?? null;
    const note = points !== null && `${points >= 0 ? "+" : ""}${points}`;
    const isBlamed = blamed.includes(player) || blamed.includes(null);
    return cell(counted ? isBlamed && "blamed" : "void", total, note, correctRound);
  });
}

/**
 * @param {string | false} className
 * @param {string | number} total
 * @param {string | false} note Stands below the total.
 * @param {() => void} [onclick]
 */
function cell(className, total, note, onclick) {
  const figures = [h("b", {}, total), " ", note && h("small", {}, note)];
  // The keyboard has each round's own button, and is spared a stop at every number. Only a
  // starting total has no other way in.
  const tabindex = className === "away start" ? 0 : -1;
  const content = onclick ? h("button", { type: "button", tabindex, onclick }, figures) : figures;
  return h("td", { class: className }, content);
}
