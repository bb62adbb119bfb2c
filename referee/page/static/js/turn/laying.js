// Before a turn is settled: laying out the rows and the revealed cards.

import { h, withText } from "../ui/dom.js";
import { icon, switcher } from "../ui/parts.js";
import { pickPlay, pickRow, playersToReveal } from "./pickers.js";
import { rewind } from "./playback.js";

/** @import {Manner} from "../referee/questions.js" */
/** @import {Marker, State} from "../referee/types.js" */
/** @import {OpenGame} from "../store/games.js" */
/** @import {Stage} from "./screen.js" */

/**
 * @param {OpenGame} game
 * @param {State} state
 * @param {Manner} manner
 * @returns {Stage}
 */
export function laying(game, state, manner) {
  const isFirst = game.table.turns.length === 0;
  const rowButton = (/** @type {number} */ row) =>
    h(
      "button.row-button",
      {
        type: "button",
        "aria-label": `Lay out row ${row}`,
        onclick: () => pickRow(game.key, row - 1),
      },
      h("span.row-tag.quiet", {}, icon(state.rows[row - 1]?.length ? "pencil" : "plus")),
    );
  return {
    steps: [],
    layout: { rows: state.rows, marker: state.marker, ...(isFirst && { action: rowButton }) },
    above: isFirst && beginning(game, manner),
    ...nextThing(game, manner),
  };
}

/**
 * @param {OpenGame} game
 * @param {Manner} manner
 * @returns {Pick<Stage, "caption" | "action">}
 */
function nextThing(game, { markerName }) {
  const { rows, plays, midRound, marker } = game.table;
  const emptyRow = rows.findIndex((row) => row.length === 0);
  const [waiting] = playersToReveal(game);
  if (emptyRow >= 0) {
    return {
      caption: midRound
        ? "Lay out the rows as they lie now."
        : "Follow a round from its four starters, and its points land on the sheet.",
      action: ["Lay out the rows", () => pickRow(game.key, emptyRow)],
    };
  }
  if (midRound && markerName && !marker) return { caption: `Say where ${markerName} is.` };
  if (waiting !== undefined && !(midRound && plays.length > 0)) {
    return {
      caption: midRound
        ? "Enter the cards in question; one player's are enough."
        : "Enter everyone's cards.",
      action: ["Reveal the cards", () => pickPlay(game.key, waiting)],
    };
  }
  const place = () => {
    rewind();
    scrollTo(0, 0); // The rows are what there is to watch.
    game.change(({ table }) => {
      table.placing = true;
    });
  };
  return {
    caption: "Ready. Tap a player's card to change it.",
    action: ["Place the cards", place],
  };
}

/**
 * @param {OpenGame} game
 * @param {Manner} manner
 */
function beginning(game, manner) {
  const { midRound } = game.table;
  const choose = (/** @type {string} */ moment) =>
    game.change(({ table }) => {
      table.midRound = moment === "middle";
    });
  return [
    switcher(
      "When in the round",
      [
        ["start", "Start of a round"],
        ["middle", "Mid-round"],
      ],
      midRound ? "middle" : "start",
      choose,
    ),
    midRound && manner.markerName && markerField(game, manner),
  ];
}

/**
 * @param {OpenGame} game
 * @param {Manner} manner
 */
function markerField(game, { markerName, markerPositions }) {
  const { marker } = game.table;
  const oninput = withText((text) =>
    game.change(({ table }) => {
      table.marker = markerPositions.find((position) => inWords(position) === text) ?? null;
    }),
  );
  return h(
    "label.field.inline",
    {},
    h("span", {}, `Where is ${markerName}?`),
    h(
      "select",
      { value: marker ? inWords(marker) : "", oninput },
      h("option", { value: "" }, "Choose…"),
      markerPositions.map((position) => h("option", {}, inWords(position))),
    ),
  );
}

/** @param {Marker} marker */
function inWords({ row, direction }) {
  return direction ? `Row ${row}, heading ${direction}` : `Row ${row}`;
}
