// Correcting or removing a round that is on the sheet.

import { absentFrom } from "../round/attendance.js";
import {
  ABSENT,
  draftOf,
  entriesOf,
  forgetTurns,
  isAbsent,
  setEntry,
  showCorrection,
} from "../round/entries.js";
import { removeRound } from "../round/finishing.js";
import { changeAsOffered } from "../round/guard.js";
import { canReopen, reopen, tableIsEmpty } from "../round/table.js";
import { h } from "../ui/dom.js";
import { button } from "../ui/parts.js";
import { playerName } from "../ui/players.js";
import { focusOn } from "../ui/redraw.js";
import { goTo } from "../ui/route.js";
import { say } from "../ui/words.js";

/** @import {Game} from "../store/format.js" */
/** @import {OpenGame} from "../store/games.js" */

/**
 * Shows the form that corrects a round.
 * @param {OpenGame} game
 * @param {number | null} index Null to correct none.
 * @param {number} [seat] Whose points are wrong.
 */
export function correct(game, index, seat) {
  const dropped = game.correcting !== index && droppedCorrectionMessage(game);
  changeAsOffered(game, (stored) => showCorrection(stored, index), dropped);
  if (index === null) return;
  const hasField = seat !== undefined && !isAbsent(entriesOf(game, index)[seat]);
  focusOn(hasField ? `points-${seat}` : "entry-title");
}

/**
 * Says what closing the correction that is showing would lose, or returns false.
 * @param {OpenGame} game
 */
function droppedCorrectionMessage(game) {
  const { correcting } = game;
  if (correcting === null || draftOf(game, correcting).every((entry) => entry === null)) {
    return false;
  }
  return say("The change to round {number} was not saved.", { number: correcting + 1 });
}

/**
 * Returns a checkbox for each player, for correcting who played a round.
 * @param {OpenGame} game
 * @param {number} index
 */
export function whoPlayedChips(game, index) {
  const entries = entriesOf(game, index);
  const absentOnSheet = absentFrom(game.record, index);
  const chips = game.record.players.map((player, seat) => {
    const checked = !isAbsent(entries[seat]);
    // Null goes back to what the sheet has. Anyone whom the sheet has as absent gets a blank field.
    const [whenPresent, whenAbsent] = absentOnSheet.includes(player) ? ["", null] : [null, ABSENT];
    const onchange = () =>
      changeAsOffered(game, (stored) =>
        setEntry(stored, index, seat, checked ? whenAbsent : whenPresent),
      );
    return h("label", {}, h("input", { type: "checkbox", checked, onchange }), playerName(player));
  });
  return h("fieldset.chips.who-played", {}, h("legend", {}, say("Who played this round?")), chips);
}

/**
 * Explains that recorded turns decide a round's points, and offers to correct or forget them.
 * @param {OpenGame} game
 * @param {number} index
 * @param {Record<string, number | null> | undefined} counted What the turns come to.
 */
export function turnsHint(game, index, counted) {
  const forget = () =>
    changeAsOffered(
      game,
      (stored) => forgetTurns(stored, index, counted ?? {}),
      say("The turns of round {number} are removed. Its points stay.", { number: index + 1 }),
    );
  const toTable = () => {
    const moveToTable = (/** @type {Game} */ stored) => {
      reopen(stored, index);
      showCorrection(stored, null);
    };
    if (changeAsOffered(game, moveToTable, droppedCorrectionMessage(game))) goTo("turn");
  };
  const isOpen = game.table.round === index;
  const isTaken = !isOpen && !tableIsEmpty(game);
  return h(
    "div.hint",
    {},
    h("p", {}, say("This round has recorded turns, and points that contradict them do not count.")),
    isTaken &&
      h("p", {}, say("To correct its turns, first finish or clear the round on the table.")),
    h(
      "div.spread",
      {},
      (isOpen || canReopen(game, index)) &&
        button(say("Correct a turn"), toTable, { class: "link" }),
      counted && button(say("Remove the turns"), forget, { class: "link" }),
    ),
  );
}

/**
 * @param {OpenGame} game
 * @param {number} index
 */
export function removeButton(game, index) {
  const remove = () =>
    changeAsOffered(
      game,
      (stored) => removeRound(stored, index),
      say("Round {number} is removed.", { number: index + 1 }),
    );
  return button(say("Remove this round"), remove, { class: "link danger" });
}
