// Who leads, how close everyone is to the target, and who has won.

import { entryFor } from "../referee/types.js";
import { awayBySeat, hasNeverPlayed } from "../round/attendance.js";
import { rulesSummary, whoWins } from "../rules/terms.js";
import { isJunior } from "../store/records.js";
import { h } from "../ui/dom.js";
import { icon, unseen } from "../ui/parts.js";
import { playerName, token } from "../ui/players.js";
import { listing, plural, say } from "../ui/words.js";
import { awayLabel } from "./attendance.js";

/** @import {GameRecord, Report} from "../referee/types.js" */

/**
 * @param {GameRecord} record
 * @param {{report?: Report & {isAsWritten?: true}, isCurrent: boolean, isBehind: boolean}} known
 */
export function standingsPanel(record, { report, isCurrent, isBehind }) {
  const begun = record.rounds.length > 0 || Boolean(record.scores_before ?? record.claimed);
  const [title, detail] =
    isBehind && begun
      ? [say("Written down"), say("The totals will update when the referee answers.")]
      : [begun ? headline(report) : say("A fresh sheet"), report && subline(record, report)];
  const won = isCurrent && Boolean(report?.game_over);
  const isListed = begun && !isBehind && report;
  return h(
    "section.panel.standings",
    { "aria-label": say("Standings"), "aria-busy": !isCurrent, class: won && "won" },
    h(
      "div.headline",
      { role: "status" },
      won && icon("crown"),
      h("h2", { id: "headline", tabindex: -1 }, title),
      h("p.hint", {}, detail),
    ),
    isListed && standingsList(report, record),
    isListed && report.isAsWritten && asWrittenHint(),
  );
}

export function asWrittenHint() {
  return h("p.hint", {}, say("These are the totals as written. Not all of them can be right."));
}

/**
 * Returns a line such as "Ann leads" or "Ann and Dan share the win".
 * @param {Report | undefined} report
 */
export function headline(report) {
  if (!report) return say("Adding up");
  const { game_over, winners, standings } = report;
  if (game_over && !winners?.length) return say("The game is over");
  if (game_over && winners) {
    return plural("{players} wins", "{players} share the win", winners.length, {
      players: listing(winners),
    });
  }
  if (!standings) return say("The totals are not known");
  const leaders = standings.filter(({ place }) => place === 1).map(({ player }) => player);
  if (leaders.length === standings.length) return say("All level");
  return plural("{players} leads", "{players} share the lead", leaders.length, {
    players: listing(leaders),
  });
}

/**
 * Returns the line below the headline: how the game ends, and who wins it.
 * @param {GameRecord} record
 * @param {Report} report
 */
function subline(record, report) {
  const ending = !isJunior(record) && report.ended_after_round;
  const lead = ending
    ? plural("Game over after {count} round", "Game over after {count} rounds", ending)
    : rulesSummary(record, report);
  return `${lead}${lead.endsWith("!") ? "" : "."} ${whoWins(record, report)}`;
}

/**
 * Lists the players by place. Those who missed the last round have no place, and come last.
 * @param {Report} report
 * @param {GameRecord} [record] Of a game being kept here, which also knows who plays next.
 */
export function standingsList({ standings, left, scores, target, players, game_over }, record) {
  if (!standings) return null;
  const unranked = (left ?? []).map((player) => ({
    player,
    score: entryFor(scores, player) ?? 0,
    place: null,
  }));
  const everyone = [...standings, ...unranked];
  const highest = Math.max(1, ...everyone.map(({ score }) => score));
  const items = everyone.map(({ player, score, place }) => {
    const seat = players.indexOf(player);
    const attendance = record && !game_over && attendanceNote(record, player, place !== null);
    const toGo = !game_over && target !== null && distance(score, target);
    return h(
      "li",
      { key: player, "data-seat": seat % 10, class: place ? place === 1 && "first" : "unranked" },
      h("span.rank", {}, place ? [unseen(say("Place")), " ", place] : "–"),
      token(players, seat),
      h(
        "span.name-and-gap",
        {},
        playerName(player),
        h("span.gap", {}, attendance || (place ? toGo : say("away"))),
      ),
      h("span.score", {}, unseen(say("Total")), " ", score),
      h("span.bar", { "--share": Math.min(1, Math.max(0, score) / (target ?? highest)) }),
    );
  });
  return h("ol.places", {}, items);
}

/**
 * Says how a player's part in the round in progress differs from the usual, or returns null.
 * @param {GameRecord} record
 * @param {string} player
 * @param {boolean} playedLastRound
 */
function attendanceNote(record, player, playedLastRound) {
  const away = awayBySeat(record)[record.players.indexOf(player)];
  if (away) return awayLabel(away);
  if (playedLastRound) return null;
  return hasNeverPlayed(record, player) ? say("joins now") : say("is back");
}

/**
 * @param {number} score
 * @param {number} target
 */
function distance(score, target) {
  return score < target
    ? say("{points} to go", { points: target - score })
    : say("reached {target}", { target });
}
