// While a turn is settled: each card going to its row, and the choices on the way.

import { cardFace } from "../ui/card.js";
import { h } from "../ui/dom.js";
import { button, complaints, icon, panel, unseen } from "../ui/parts.js";
import { goTo } from "../ui/route.js";
import { plural, unitOf } from "../ui/words.js";
import { finishRound, nextTurn, undoTurn } from "./moves.js";
import { flyIn, lookBackAt, playback, skipTo, tableAfter } from "./playback.js";
import { turnNow } from "./progress.js";

/** @import {Choice, Pending, State, Step, Turn} from "../referee/types.js" */
/** @import {OpenGame} from "../store/games.js" */
/** @import {Stage} from "./screen.js" */

/**
 * @param {OpenGame} game
 * @param {State} state Before the turn.
 * @returns {Stage}
 */
export function placing(game, state) {
  const { turn, faults, isCurrent } = turnNow(game, state);
  if (faults) {
    return {
      steps: [],
      layout: tableAfter(state, []),
      caption: complaints(faults.map(({ message }) => message)),
      action: ["Change the cards", () => game.change(undoTurn)],
    };
  }
  const all = turn?.steps ?? [];
  const { shown, onTable } = playback(JSON.stringify([state.rows, game.table.plays]), all.length);
  const steps = all.slice(0, onTable);
  const latest = steps.at(-1);
  /** @type {Stage} */
  const stage = {
    steps,
    layout: {
      ...tableAfter(state, steps),
      dress: (card, row) =>
        card === latest?.card && row === latest.row
          ? { class: "arrived", mounted: (/** @type {Element} */ face) => flyIn(face, card) }
          : {},
    },
    caption: latest?.text ?? "Placing the cards…",
    beside: story(all.slice(0, shown), onTable),
  };
  if (onTable < all.length) return { ...stage, action: ["Skip ahead", () => skipTo(all.length)] };
  if (!turn || !isCurrent) return stage;
  if (!turn.pending) return { ...stage, action: onward(game, turn) };
  const question = asking(game, turn.pending, turn.notes);
  return { ...stage, ...question, layout: { ...stage.layout, action: question.rowButton } };
}

/**
 * @param {OpenGame} game
 * @param {Turn} turn
 * @returns {Stage["action"]}
 */
function onward(game, turn) {
  if (!turn.round_over) return ["Next turn", () => game.change(nextTurn)];
  const finish = () => {
    game.change(finishRound);
    goTo("score");
  };
  return ["Add to the sheet", finish];
}

/**
 * @param {OpenGame} game
 * @param {Pending} pending
 * @param {Turn["notes"]} notes
 */
function asking(game, { player, card, kind, options }, notes) {
  const choose = (/** @type {Choice} */ choice) => {
    lookBackAt(null);
    game.change(({ table }) => {
      if (table.placing) table.choices = [...game.table.choices, choice];
    });
  };
  if (kind === "first") {
    const buttons = options.map(({ choice }, index) =>
      button(`${choice.first} first`, () => choose(choice), { "data-next": index === 0 }),
    );
    const question = h("strong", {}, `Which of ${player}'s cards goes first?`);
    return { caption: [question, h("div.buttons", {}, buttons)] };
  }

  /** @param {number} row */
  const rowButton = (row) => {
    const option = options.find(({ choice }) => choice.row === row);
    if (!option) return null;
    const { choice, taken, points } = option;
    const verb = taken.length > 0 ? "Take" : "Join";
    const attributes = {
      type: "button",
      "data-next": option === options[0],
      onclick: () => choose(choice),
    };
    const unit = unseen(` ${plural(points, unitOf(game.record.rules))}`);
    const tag = h(
      "span.row-tag",
      {},
      h("small", {}, verb, unseen(` row ${row}: `)),
      h("b", {}, icon("bull"), points, unit),
    );
    return h("button.row-button.offer", attributes, tag);
  };
  const question = h("strong", {}, `${player} must choose a row for the ${card}. `);
  const warnings = notes.map(({ message }) => h("p", {}, message));
  return { caption: [question, "Tap one; each shows its cost.", ...warnings], rowButton };
}

/**
 * The referee's sentences so far. Tapping one shows the table as that card left it.
 * @param {Step[]} steps
 * @param {number} onTable
 */
function story(steps, onTable) {
  const items = steps.map(({ card, text, taken }, index) => {
    const attributes = {
      type: "button",
      "aria-current": index + 1 === onTable ? "step" : null,
      onclick: () => lookBackAt(index + 1 < steps.length ? index + 1 : null),
    };
    const took = h(
      "span.took",
      { "aria-hidden": true },
      taken.map((one) => cardFace(one)),
    );
    const words = h("span", {}, h("span.sentence", {}, text), taken.length > 0 && took);
    return h(
      "li",
      {},
      h("button.step", attributes, cardFace(card, { "aria-hidden": true }), words),
    );
  });
  const nothingYet = h("p.hint", {}, "Each card is explained here as it is placed.");
  return panel("story", "Card by card", items.length > 0 ? h("ol.steps", {}, items) : nothingYet);
}
