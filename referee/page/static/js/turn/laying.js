// Before a turn is settled: laying out the rows and the revealed cards.

import { playAgain } from "../games/setup.js";
import { tableFaults } from "../referee/questions.js";
import { stayingPlayers } from "../round/attendance.js";
import { isDispute, isPartialRow } from "../round/dispute.js";
import { changeAsOffered } from "../round/guard.js";
import { reportOn, unfinishedRound } from "../round/report.js";
import { canReopen, reopen } from "../round/table.js";
import { isJunior } from "../store/records.js";
import { h } from "../ui/dom.js";
import { button, complaints, icon, menu, switcher } from "../ui/parts.js";
import { goTo } from "../ui/route.js";
import { withDirection } from "../ui/rows.js";
import { say } from "../ui/words.js";
import { specialsOnTableButton } from "./beside.js";
import { pickPlay, pickRow, placeTheCards, playersToReveal } from "./pickers.js";
import { skipAhead } from "./playback.js";
import { specialUses } from "./specials.js";

/** @import {Scene} from "../round/replay.js" */
/** @import {Table} from "../store/format.js" */
/** @import {OpenGame} from "../store/games.js" */
/** @import {Action, Stage} from "./screen.js" */

/** @typedef {Pick<Stage, "caption" | "action">} Prompt */

/**
 * @param {Scene} scene
 * @returns {Stage}
 */
export function laying(scene) {
  const { game, state, capabilities, index } = scene;
  const { rows, marker } = state;
  const above = index === 0 && tableSetup(scene);
  const halt = noRoundToFollow(game);
  if (halt) return { steps: [], layout: { rows, marker }, above, isHalted: true, ...halt };

  const rowButton = (/** @type {number} */ number) =>
    h(
      "button.row-button",
      {
        type: "button",
        "aria-label": say("Lay out row {number}", { number }),
        onclick: () => pickRow(game.key, number - 1),
      },
      h("span.row-tag.quiet", {}, icon(rows[number - 1]?.length ? "pencil" : "plus")),
    );
  const canLay = index === 0 && (capabilities.hasStarters || game.table.midRound);
  return {
    steps: [],
    layout: { rows, marker, ...(canLay && { action: rowButton }) },
    above,
    ...((canLay && tablePrompt(scene)) || cardsPrompt(scene)),
  };
}

/**
 * Says why no new round can be followed, or returns null if one can.
 * @param {OpenGame} game
 * @returns {Prompt | null}
 */
function noRoundToFollow(game) {
  const { record, table } = game;
  if (table.midRound || table.round !== null) return null;
  const { report } = reportOn(game);
  const unfinished = unfinishedRound(record, report);
  if (unfinished !== null) {
    const number = unfinished + 1;
    const caption = say("Round {number} is on the sheet, but is not finished.", { number });
    if (canReopen(game, unfinished)) return { caption, action: reopenAction(game, unfinished) };
    return { caption, action: [say("Type its points"), () => goTo("score")] };
  }
  if (!report?.game_over && !(isJunior(record) && record.rounds.length > 0)) return null;
  const last = record.rounds.length - 1;
  return {
    caption: [
      h("p", {}, say("The game is over, so another round would not count.")),
      canReopen(game, last) && button(...reopenAction(game, last), { class: "link" }),
    ],
    action: [say("Play again"), () => playAgain({ ...record, players: stayingPlayers(record) })],
  };
}

/**
 * @param {OpenGame} game
 * @param {number} index
 * @returns {Action}
 */
export function reopenAction(game, index) {
  const act = () => {
    skipAhead();
    changeAsOffered(game, (stored) => reopen(stored, index));
  };
  return [say("Reopen round {number}", { number: index + 1 }), act];
}

/**
 * Says what the table still lacks or what is wrong with it, or returns null if it is ready.
 * @param {Scene} scene
 * @returns {Prompt | null}
 */
function tablePrompt({ game, state, capabilities }) {
  const { midRound } = game.table;
  const empty = state.rows.map((row) => row.length === 0);
  /** @type {(index: number) => Action} */
  const layOut = (index) => [say("Lay out the rows"), () => pickRow(game.key, index)];
  if (capabilities.hasStarters && empty.includes(true)) {
    const first = empty.indexOf(true);
    return { caption: layingCaption(game.table, first), action: layOut(first) };
  }
  if (midRound && capabilities.markerName && !state.marker) {
    return {
      caption: say("Where is {marker}?", { marker: capabilities.markerName }),
    };
  }
  const faults = tableFaults(game.record, state, capabilities.animals.slice(0, 1));
  if (faults.length === 0) return null;
  const row = faults.map(({ pointer }) => /rows\/(\d)/.exec(pointer ?? "")?.[1]).find(Boolean);
  return {
    caption: complaints(faults.map(({ message }) => message)),
    action: layOut(Number(row ?? 0)),
  };
}

/**
 * @param {Table} table
 * @param {number} index The next row to lay out.
 */
function layingCaption(table, index) {
  if (isPartialRow(table, index)) return say("Start with the last card of each row.");
  return table.midRound
    ? say("Lay out the rows as they lie now.")
    : say("Follow a round from its first cards, and its points are added to the sheet.");
}

/**
 * Asks for the revealed cards, or offers to place them.
 * @param {Scene} scene
 * @returns {Prompt}
 */
function cardsPrompt(scene) {
  const { game, turn, index, capabilities } = scene;
  const { midRound, turns } = game.table;
  const [player] = playersToReveal(scene);
  if (player === undefined || (turn.plays.length > 0 && (midRound || isJunior(game.record)))) {
    const caption = [
      h("p", {}, say("Ready. Tap a player's card to change it.")),
      Boolean(turns[index + 1]?.plays.length) && h("p", {}, say("The later turns are kept.")),
      capabilities.specialCards.length > 0 && specialUses(scene),
    ];
    return { caption, action: [say("Place the cards"), () => placeTheCards(scene)] };
  }
  const reveal = () => pickPlay(game.key, player);
  if (!isJunior(game.record)) {
    const caption = midRound
      ? say("Enter the cards in question. One player's cards are enough.")
      : say("Enter everyone's cards.");
    return { caption, action: [say("Reveal the cards"), reveal] };
  }
  const caption =
    midRound && index === 0
      ? say("Tap each row to lay it out, then the player whose turn it is.")
      : say("It is {player}'s turn.", { player });
  return { caption, action: [say("Show {player}'s card", { player }), reveal] };
}

/**
 * Returns the controls above the first turn: when in the round it is, and what else lies there.
 * @param {Scene} scene
 */
function tableSetup(scene) {
  const { game, capabilities } = scene;
  const { midRound, round } = game.table;
  const choose = (/** @type {string} */ moment) =>
    changeAsOffered(game, ({ table }) => {
      table.midRound = moment === "middle";
    });
  return h(
    "div.beginning",
    {},
    round === null &&
      !isDispute(game) &&
      switcher(
        say("When in the round"),
        [
          ["start", say("From the start")],
          ["middle", say("Mid-round")],
        ],
        midRound ? "middle" : "start",
        choose,
      ),
    midRound && capabilities.markerName && markerMenu(scene, capabilities.markerName),
    midRound && capabilities.specialCards.length > 0 && specialsOnTableButton(game),
  );
}

/**
 * @param {Scene} scene
 * @param {string} name
 */
function markerMenu({ game, state, capabilities }, name) {
  const positions = capabilities.markerPositions;
  const chosen = positions.findIndex(
    ({ row, direction }) => row === state.marker?.row && direction === state.marker.direction,
  );
  const question = say("Where is {marker}?", { marker: name });
  /** @type {[number, string][]} */
  const options = positions.map(({ row: number, direction }, index) => [
    index,
    withDirection(say("Row {number}", { number }), direction),
  ]);
  const choose = (/** @type {string} */ index) =>
    changeAsOffered(game, ({ table }) => {
      table.marker = positions[Number(index)] ?? null;
    });
  const control = menu([[-1, question], ...options], chosen, choose, { "aria-label": question });
  const drawing = icon(capabilities.markerFillsAPlace ? "bull" : "flag");
  return h("div.name-line", {}, h("span.marker", {}, drawing), control);
}
