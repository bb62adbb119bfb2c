// What a shared result says, in its text and in its picture alike.

import { gameName, whoWins } from "../../rules/terms.js";
import { headline } from "../../score/standings.js";
import { listing, say } from "../../ui/words.js";
import { when } from "../when.js";

/** @import {Report} from "../../referee/types.js" */
/** @import {Game} from "../../store/format.js" */

/**
 * @typedef {object} Summary
 * @property {string} headline
 * @property {string} occasion The game and its day.
 * @property {{place: number, player: string, score: number, seat: number}[]} lines
 * @property {string[]} remarks
 */

/**
 * @param {Game} game
 * @param {Report & {isAsWritten?: true}} report
 * @returns {Summary}
 */
export function summaryOf(game, report) {
  const { record } = game;
  const name = gameName(record);
  const { left = [] } = report;
  const remarks = [
    whoWins(record, report),
    left.length > 0 &&
      say("Not ranked, because they missed the last round: {players}.", { players: listing(left) }),
    report.isAsWritten && say("These are the totals as written. Not all of them can be right."),
  ];
  return {
    headline: headline(report),
    occasion: [...(name.includes("nimmt") ? [] : ["6 nimmt!"]), name, when(game)].join(" · "),
    lines: (report.standings ?? []).map((standing) => ({
      ...standing,
      seat: report.players.indexOf(standing.player),
    })),
    remarks: remarks.filter((remark) => typeof remark === "string"),
  };
}

/** @param {Summary} summary */
export function asText({ headline, occasion, lines, remarks }) {
  const places = lines.map(({ place, player, score }) => `${place}. ${player} ${score}`);
  return [occasion, headline, ...places, ...remarks].join("\n");
}
