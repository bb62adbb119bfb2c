// Sitting out, leaving and coming back, under the form for the round in progress.

import { entryFor } from "../referee/types.js";
import { absentFrom, awayBySeat, hasNeverPlayed, setAway } from "../round/attendance.js";
import { setEntry } from "../round/entries.js";
import { changeAsOffered } from "../round/guard.js";
import { cardsOf } from "../round/replay.js";
import { isFollowed } from "../round/table.js";
import { h } from "../ui/dom.js";
import { button, icon, menu } from "../ui/parts.js";
import { playerName, token } from "../ui/players.js";
import { say } from "../ui/words.js";
import { openCheckedForm } from "./checked-form.js";
import { askForNewcomer, askForStartingTotal, removeNewcomerButton } from "./newcomer.js";

/** @import {Report} from "../referee/types.js" */
/** @import {Away} from "../round/attendance.js" */
/** @import {Game} from "../store/format.js" */
/** @import {OpenGame} from "../store/games.js" */
/** @import {View} from "../ui/dom.js" */

/**
 * Lists those who are away, and offers to change who plays.
 * @param {OpenGame} game
 * @param {Report | undefined} report
 */
export function attendanceControls(game, report) {
  const away = awayBySeat(game.record);
  const items = away.map((kind, seat) => kind && awayItem(game, seat, kind));
  return [
    away.some(Boolean) && h("ul.away-list", { "aria-label": say("Away") }, items),
    h(
      "div.buttons.quiet",
      {},
      button([icon("plus"), say("Add a player")], () => askForNewcomer(game, report)),
      button(say("Sit out or leave"), () => askWhoPlays(game)),
    ),
  ];
}

/**
 * Returns the few words that stand beside the name of someone who is away.
 * @param {NonNullable<Away>} kind
 */
export function awayLabel(kind) {
  return {
    sitting_out: say("sits out"),
    leaving: say("leaves after this round"),
    left: say("has left"),
  }[kind];
}

/**
 * @param {OpenGame} game
 * @param {number} seat
 * @param {NonNullable<Away>} kind
 */
function awayItem(game, seat, kind) {
  const { players } = game.record;
  const player = players[seat] ?? "";
  const bringBack = () => {
    const away = awayBySeat(game.record).map((other, at) => (at === seat ? null : other));
    const { edit, undoMessage } = attendanceChange(game, away);
    changeAsOffered(game, edit, undoMessage);
  };
  return h(
    "li",
    { key: player },
    h(
      "span.who",
      {},
      token(players, seat),
      h("span", {}, playerName(player), " ", h("small.hint", {}, awayLabel(kind))),
    ),
    button(say("Bring back"), bringBack, {
      class: "link",
      "aria-label": say("Bring back: {player}", { player }),
    }),
  );
}

/** @param {OpenGame} game */
function askWhoPlays(game) {
  const { record } = game;
  const away = awayBySeat(record);
  /** @type {(seat: number, edited: () => void) => View} */
  const line = (seat, edited) => {
    const player = record.players[seat] ?? "";
    const startingTotal = entryFor(record.scores_before, player);
    const id = `away-${seat}`;
    // Whoever already has points or cards in this round has played it, and goes only afterwards.
    const goesLater = away[seat] === "leaving" || hasEntered(game, seat);
    /** @type {[string, string][]} */
    const options = [
      ["", say("plays")],
      ["sitting_out", awayLabel("sitting_out")],
      goesLater ? ["leaving", awayLabel("leaving")] : ["left", awayLabel("left")],
    ];
    const choose = (/** @type {string} */ kind) => {
      away[seat] = /** @type {Away} */ (kind || null);
      edited();
    };
    return h(
      "li",
      { key: player },
      h("label.who", { for: id }, token(record.players, seat), playerName(player)),
      menu(options, away[seat] ?? "", choose, { id, class: away[seat] && "changed" }),
      startingTotal !== undefined &&
        button(
          say("Starting total: {total}", { total: startingTotal }),
          () => askForStartingTotal(game, player),
          { class: "link" },
        ),
      // Before the first round nobody has played, so only those who have left are offered.
      (record.rounds.length > 0 || away[seat] === "left") &&
        hasNeverPlayed(record, player) &&
        removeNewcomerButton(game, player),
    );
  };
  openCheckedForm(game, {
    title: say("Who plays round {number}?", { number: record.rounds.length + 1 }),
    fields: (edited) => [
      h("p.hint", {}, say("A player's total does not change while they are away.")),
      h(
        "ul.attendance",
        {},
        record.players.map((_, seat) => line(seat, edited)),
      ),
    ],
    submitLabel: say("Done"),
    propose: () => attendanceChange(game, [...away]),
  });
}

/**
 * Tells whether a player has points or followed cards in the round in progress.
 * @param {Game} game
 * @param {number} seat
 */
function hasEntered(game, seat) {
  const { record, table } = game;
  const player = record.players[seat] ?? "";
  if (absentFrom(record, null).includes(player)) return false;
  const hasCards = table.turns.some(({ plays }) => cardsOf(plays, player).length > 0);
  return Boolean(game.next[seat]) || (isFollowed(game, record.rounds.length) && hasCards);
}

/**
 * Returns the edit that sets who is away, and the sentences that say what it changes.
 * @param {Game} game
 * @param {Away[]} away
 */
function attendanceChange(game, away) {
  const before = awayBySeat(game.record);
  const number = game.record.rounds.length + 1;
  const missesRound = (/** @type {number} */ seat) =>
    away[seat] === "sitting_out" || away[seat] === "left";
  const sentences = game.record.players.flatMap((player, seat) => {
    if (away[seat] === before[seat]) return [];
    const change = {
      plays: say("{player} plays on.", { player }),
      sitting_out: say("{player} sits out round {number}.", { player, number }),
      leaving: say("{player} leaves after round {number}.", { player, number }),
      left: say("{player} has left.", { player }),
    }[away[seat] ?? "plays"];
    if (!missesRound(seat) || !hasEntered(game, seat)) return [change];
    return [change, say("What was entered for {player} does not count.", { player })];
  });
  const edit = (/** @type {Game} */ stored) => {
    setAway(stored.record, away);
    stored.next.forEach((_, seat) => {
      if (missesRound(seat)) setEntry(stored, null, seat, null);
    });
  };
  return { edit, undoMessage: sentences.join(" ") };
}
