// Asking the referee about a change to the players before it is made. Every refusal, such as too
// few players or a variant that cannot change its table, is the referee's own sentence.

import { hindrance } from "../referee/connection.js";
import { audit } from "../referee/questions.js";
import { absentFrom } from "../round/attendance.js";
import { changeAsOffered, isAtSameRound } from "../round/guard.js";
import { objection } from "../rules/settings.js";
import { gameAt } from "../store/games.js";
import { closeDialog, dialogTitle, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { button, complaints } from "../ui/parts.js";
import { redraw } from "../ui/redraw.js";
import { say } from "../ui/words.js";

/** @import {GameRecord} from "../referee/types.js" */
/** @import {Game} from "../store/format.js" */
/** @import {OpenGame} from "../store/games.js" */
/** @import {Content} from "../ui/dom.js" */

/**
 * What a filled-in form asks for, or what is wrong with the form itself.
 * @typedef {{edit: (game: Game) => void, undoMessage: string | false}} Change
 * @typedef {Change | {problem: string}} Proposal
 */

/**
 * @typedef {object} CheckedForm
 * @property {string} title
 * @property {(edited: () => void) => Content} fields Each field calls `edited` when it changes.
 * @property {string} submitLabel
 * @property {() => Proposal} propose
 * @property {boolean} [playsOn] Whether another round must be possible after the change.
 */

/**
 * Opens a form whose change is made only if the referee has no objection to it.
 * @param {OpenGame} game
 * @param {CheckedForm} form
 */
export function openCheckedForm(game, { title, fields, submitLabel, propose, playsOn = true }) {
  /** @type {Proposal | null} */
  let submitted = null;
  const edited = () => {
    submitted = null;
    redraw();
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submitted = propose();
    redraw();
  };
  const save = () => {
    if (submitted && "edit" in submitted) {
      changeAsOffered(game, submitted.edit, submitted.undoMessage);
    }
    closeDialog();
  };
  openDialog(() => {
    const stored = gameAt(game.key);
    if (!stored || !isAtSameRound(game, stored)) return null;
    const objections = submitted && objectionsToProposal(stored, submitted, playsOn);
    const isWaiting = objections === undefined;
    // Nobody waits for a referee that is away. It can still object when it is back.
    const isAccepted = isWaiting ? Boolean(hindrance()) : objections?.length === 0;
    return h(
      "form.dialog-body",
      { onsubmit, novalidate: true },
      dialogTitle(title),
      fields(edited),
      complaints(objections ?? []),
      h(
        "div.buttons",
        {},
        button(say("Cancel"), closeDialog),
        h("button.button.primary", { type: "submit", "aria-busy": isWaiting }, submitLabel),
      ),
      isAccepted && h("span.unseen", { mounted: save }),
    );
  });
}

/**
 * @param {OpenGame} game
 * @param {Proposal} proposal
 * @param {boolean} playsOn
 */
function objectionsToProposal(game, proposal, playsOn) {
  if ("problem" in proposal) return [proposal.problem];
  /** @type {Game} */
  const changed = JSON.parse(JSON.stringify(game));
  proposal.edit(changed);
  return newErrors(game.record, playsOn ? withNextRound(changed.record) : changed.record);
}

/**
 * Lists the referee's objections to those who are about to play the round in progress.
 * @param {GameRecord} record
 */
export function nextRoundObjections(record) {
  const hasSameTable = absentFrom(record, null).length === 0 && !record.rounds.at(-1)?.absent;
  if (hasSameTable || !audit(record).answer) return [];
  return newErrors(record, withNextRound(record)) ?? [];
}

/**
 * Returns the record with one more round, of which nothing is known but who misses it.
 * @param {GameRecord} record
 * @returns {GameRecord}
 */
function withNextRound(record) {
  const absent = absentFrom(record, null);
  const round = absent.length > 0 ? { absent } : {};
  return { ...record, claimed: null, rounds: [...record.rounds, round] };
}

/**
 * Lists the errors that the referee finds in `changed` but not in `record`.
 * @param {GameRecord} record
 * @param {GameRecord} changed
 * @returns {string[] | undefined} Undefined until it has answered.
 */
function newErrors(record, changed) {
  const before = audit(record);
  const after = audit(changed);
  if (after.faults) return [...new Set(after.faults.map(objection))];
  if (!after.answer || !(before.answer ?? before.faults)) return undefined;
  const known = (before.answer?.findings ?? []).map(({ code, pointer }) => `${code} ${pointer}`);
  const errors = after.answer.findings.filter(
    ({ severity, code, pointer }) => severity === "error" && !known.includes(`${code} ${pointer}`),
  );
  return [...new Set(errors.map(({ message }) => message))];
}
