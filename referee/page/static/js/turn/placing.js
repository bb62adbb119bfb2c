// While a turn is settled: each card going to its row, and the choices on the way.

import { addFollowedRound, changeTurn, showTurn } from "../round/moves.js";
import { outcomeOf } from "../round/replay.js";
import { reportOn, unfinishedRound } from "../round/report.js";
import { cardFace } from "../ui/card.js";
import { h } from "../ui/dom.js";
import { complaints, panel } from "../ui/parts.js";
import { goTo } from "../ui/route.js";
import { say } from "../ui/words.js";
import { flyIn, lookBackAt, playback, skipAhead, tableAfter } from "./playback.js";
import { question } from "./question.js";

/** @import {Fault, Step, Turn} from "../referee/types.js" */
/** @import {Scene} from "../round/replay.js" */
/** @import {Action, Stage} from "./screen.js" */

/**
 * @param {Scene} scene
 * @returns {Stage}
 */
export function placing(scene) {
  const { answer, faults, failed, isCurrent } = outcomeOf(scene);
  if (faults) return refused(scene, faults, failed);
  const all = answer?.steps ?? [];
  const { shown, onTable } = playback(all);
  const steps = all.slice(0, onTable);
  const latest = steps.at(-1);
  /** @type {Stage} */
  const stage = {
    steps,
    layout: {
      ...tableAfter(scene.state, steps),
      dress: (card, row) =>
        card === latest?.card && row === latest.row
          ? { class: "arrived", mounted: (/** @type {Element} */ face) => flyIn(face, card) }
          : {},
    },
    caption: latest?.text ?? say("Placing the cards…"),
    story: story(all.slice(0, shown), onTable),
  };
  if (onTable < all.length) return { ...stage, action: [say("Skip ahead"), skipAhead] };
  if (!answer || !isCurrent) return stage;
  if (answer.pending) {
    const { caption, rowButton } = question(scene, answer.pending, answer.notes);
    const layout = { ...stage.layout, rows: answer.pending.rows, action: rowButton };
    return { ...stage, caption, layout };
  }
  const { state } = answer;
  const layout = { ...stage.layout, rows: state.rows };
  return {
    ...stage,
    state,
    layout,
    caption: summary(scene, answer),
    action: onward(scene, answer),
  };
}

/**
 * @param {Scene} scene
 * @param {Fault[]} faults
 * @param {boolean} [failed]
 * @returns {Stage}
 */
function refused(scene, faults, failed) {
  return {
    steps: [],
    layout: tableAfter(scene.state, []),
    caption: complaints(faults.map(({ message }) => message)),
    action: failed ? undefined : [say("Correct the turn"), changeTheCards(scene)[1]],
  };
}

/**
 * The rules ask for the other choices again, but a special card is entered with the cards.
 * @param {Scene} scene
 * @returns {Action}
 */
export function changeTheCards({ game, index }) {
  const act = () =>
    changeTurn(game, index, (turn) => {
      turn.placed = false;
      turn.choices = turn.choices.filter(({ special }) => special);
    });
  return [say("Change the cards"), act];
}

/**
 * The sentences about takes and special cards stay, since they are what the table wants to know.
 * @param {Scene} scene
 * @param {Turn} turn
 */
function summary({ game }, { steps, round_over }) {
  const notable = steps.filter(({ taken, reason }) => taken.length > 0 || reason?.special);
  const isEndUnknown = round_over === null && !game.table.midRound;
  return [
    (notable.length > 0 ? notable : steps.slice(-1)).map(({ text }) => h("p", {}, text)),
    isEndUnknown &&
      h("p.hint", {}, h("a", { href: "#score" }, say("When the round is over, type its points."))),
  ];
}

/**
 * @param {Scene} scene
 * @param {Turn} turn
 * @returns {Action}
 */
function onward({ game, index }, { round_over }) {
  const next = () => {
    skipAhead();
    game.change((stored) => showTurn(stored, index + 1));
  };
  if (!round_over || game.table.midRound) return [say("Next turn"), next];
  const unfinished = unfinishedRound(game.record, reportOn(game).report);
  const finish = () => {
    addFollowedRound(game, unfinished);
    goTo("score");
  };
  return [game.table.round === null ? say("Add to the sheet") : say("Update the sheet"), finish];
}

/**
 * The referee's sentences so far. Tapping one shows the table as that card left it.
 * @param {Step[]} steps
 * @param {number} onTable
 */
export function story(steps, onTable) {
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
  const nothingYet = h("p.hint", {}, say("Each card is explained here as it is placed."));
  return panel(
    "story",
    say("Card by card"),
    items.length > 0 ? h("ol.steps", {}, items) : nothingYet,
  );
}
