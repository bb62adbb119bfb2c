// What a dispute asks for after its card is picked: the rest of a row, or another card.

import { numberedPlayer } from "../round/dispute.js";
import { changeAsOffered } from "../round/guard.js";
import { sceneOf } from "../round/replay.js";
import { cardGroupsOf, pickPlay, playersToReveal, playHeap } from "../turn/pickers.js";
import { closeDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { button } from "../ui/parts.js";
import { openPicker } from "../ui/picker.js";
import { say } from "../ui/words.js";

/** @import {Step} from "../referee/types.js" */
/** @import {Scene} from "../round/replay.js" */
/** @import {Stage} from "../turn/screen.js" */

/**
 * Returns the stage for a card that goes to a row of which only the last card is known. It gives
 * no verdict, and opens the picker for the rest of that row.
 * @param {Scene} scene
 * @param {Step} step
 * @returns {Stage}
 */
export function incompleteRowStage({ game, state }, step) {
  const pick = () => pickRestOfRow(game.key, step);
  const question = say("Which other cards lie in that row?");
  return {
    steps: [],
    layout: { rows: state.rows, marked: [step.row] },
    caption: h("p", { key: step.row, mounted: pick }, `${destination(step)}. ${question}`),
    action: [say("Complete row {number}", { number: step.row }), pick],
  };
}

/** @param {Step} step */
function destination({ card, row }) {
  return say("The {card} goes to row {number}", { card: Number(card), number: row });
}

/**
 * @param {string} key The dispute's.
 * @param {Step} step
 */
function pickRestOfRow(key, step) {
  const index = step.row - 1;
  openPicker(key, (game) => {
    const scene = sceneOf(game);
    if (!scene) return null;
    const { state, turn, capabilities } = scene;
    const row = /** @type {number[]} */ (state.rows[index] ?? []);
    const last = row.slice(-1);
    const done = () => {
      changeAsOffered(game, ({ table }) => table.completeRows?.push(index));
      closeDialog();
    };
    const change = (/** @type {number[]} */ cards) => {
      // They may be tapped in any order. The referee objects if one cannot lie before the last.
      const whole = [...[...cards].sort((one, other) => one - other), ...last];
      game.change(({ table }) => {
        table.rows[index] = whole;
      });
      if (whole.length === capabilities.rowLength(step.row)) done();
    };
    const rows = state.rows.map((cards, other) => (other === index ? last : cards));
    return {
      title: destination(step),
      hint: say("Tap the cards that lie before the {card}, if any.", { card: String(last) }),
      picked: row.slice(0, -1),
      elsewhere: [...cardGroupsOf({ ...state, rows }), ...turn.plays.map(playHeap)],
      change,
      done,
    };
  });
}

/**
 * Warns that the verdict holds only for the cards entered, and offers to add another player's.
 * @param {Scene} scene
 */
export function anotherCardOffer(scene) {
  const { game, players, capabilities } = scene;
  const [waiting] = playersToReveal(scene);
  if (!capabilities.simultaneous) return null;
  if (waiting === undefined && players.length >= capabilities.maxPlayers) return null;
  const player = waiting ?? numberedPlayer(players.length);
  const add = () => {
    changeAsOffered(game, ({ record, table }) => {
      if (waiting === undefined) record.players.push(player);
      for (const turn of table.turns) turn.placed = false;
    });
    pickPlay(game.key, player);
  };
  return h(
    "p.hint",
    {},
    say("Other cards in the same turn can change this."),
    " ",
    button(say("Add a card"), add, { class: "link" }),
  );
}
