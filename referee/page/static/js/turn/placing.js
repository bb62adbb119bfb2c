// While a turn is settled: each card going to its row, and the choices on the way.

import { startDispute } from "../dispute/screen.js";
import { anotherCardOffer, incompleteRowStage } from "../dispute/verdict.js";
import { firstUncertainStep, isDispute } from "../round/dispute.js";
import { addFollowedRound } from "../round/finishing.js";
import { resolutionOf } from "../round/replay.js";
import { reportOn, unfinishedRound } from "../round/report.js";
import { changeTurn, showTurn } from "../round/table.js";
import { cardFace } from "../ui/card.js";
import { h } from "../ui/dom.js";
import { complaints, panel } from "../ui/parts.js";
import { goTo } from "../ui/route.js";
import { say } from "../ui/words.js";
import { flyIn, lookBackAt, playback, skipAhead, tableAfter } from "./playback.js";
import { question } from "./question.js";

/** @import {Fault, State, Step, Turn} from "../referee/types.js" */
/** @import {Scene} from "../round/replay.js" */
/** @import {Action, Stage} from "./screen.js" */

/**
 * @param {Scene} scene
 * @returns {Stage}
 */
export function placing(scene) {
  const { answer, faults, failed, isCurrent, choices } = resolutionOf(scene);
  if (faults) return refused(scene, faults, failed);
  const all = answer?.steps ?? [];
  const uncertain = firstUncertainStep(scene.game.table, all);
  if (uncertain) return incompleteRowStage(scene, uncertain);
  const { shown, onTable } = playback(all);
  const steps = all.slice(0, onTable);
  const latest = steps.at(-1);
  /** @type {Stage & {state: State}} */
  const stage = {
    steps,
    state: { ...scene.state, ...latest?.table },
    layout: {
      ...tableAfter(scene.state, steps),
      cardAttributes: (card, row) =>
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
    const { pending, notes } = answer;
    const { caption, rowButton } = question(scene, pending, notes, choices);
    const layout = { ...stage.layout, rows: pending.rows, action: rowButton };
    // A special card may have changed the table since the last card was placed.
    return { ...stage, caption, layout, state: { ...stage.state, ...pending.table } };
  }
  const { state } = answer;
  const layout = { ...stage.layout, rows: state.rows };
  return {
    ...stage,
    state,
    scores: state.scores,
    layout,
    caption: [
      ...summary(scene, answer),
      choices.length < scene.turn.choices.length &&
        h("p.hint", {}, say("A choice made before the correction is no longer needed.")),
      isDispute(scene.game) && anotherCardOffer(scene),
    ],
    action: nextAction(scene, answer),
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
 * Returns the action that goes back to entering a turn's cards. Its choices are kept until the
 * cards are changed or placed again.
 * @param {Scene} scene
 * @returns {Action}
 */
export function changeTheCards({ game, index }) {
  const act = () => changeTurn(game, index, (turn) => Object.assign(turn, { placed: false }));
  return [say("Change the cards"), act];
}

/**
 * Sums up a settled turn by its takes and special cards, or else by its last card.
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
 * Returns what follows a settled turn: the next turn, or putting the round on the sheet.
 * @param {Scene} scene
 * @param {Turn} turn
 * @returns {Action}
 */
function nextAction({ game, index }, { round_over }) {
  if (isDispute(game)) return [say("Another dispute"), () => startDispute(game.record)];
  const next = () => {
    skipAhead();
    showTurn(game, index + 1);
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
 * Lists the referee's sentences so far. Tapping one shows the table as that card left it.
 * @param {Step[]} steps
 * @param {number} onTable
 */
export function story(steps, onTable) {
  const items = steps.map(({ card, text, taken }, index) => {
    const attributes = {
      type: "button",
      "aria-current": index + 1 === onTable ? "step" : null,
      onclick: () => {
        lookBackAt(index + 1 < steps.length ? index + 1 : null);
        // On a phone the table is above this list, and would change out of sight.
        document.querySelector(".felt")?.scrollIntoView({ block: "nearest" });
      },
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
