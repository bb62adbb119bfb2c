// The form for one round. `index` is the earlier round that is being corrected, or null for the
// round in progress.

import { capabilitiesOf } from "../referee/capabilities.js";
import { countingCaveat } from "../referee/questions.js";
import { entryFor } from "../referee/types.js";
import {
  entriesOf,
  isAbsent,
  pointsOf,
  saveCorrection,
  withEnteringPlayers,
} from "../round/entries.js";
import { addTypedRound } from "../round/finishing.js";
import { changeAsOffered } from "../round/guard.js";
import { followedRound } from "../round/replay.js";
import { unfinishedRound } from "../round/report.js";
import { isFollowed } from "../round/table.js";
import { isJunior } from "../store/records.js";
import { h } from "../ui/dom.js";
import { button, complaints, notice, panel } from "../ui/parts.js";
import { focusOn, redraw } from "../ui/redraw.js";
import { listing, plural, say } from "../ui/words.js";
import { attendanceControls } from "./attendance.js";
import { nextRoundObjections } from "./checked-form.js";
import { correct, removeButton, turnsHint, whoPlayedChips } from "./correction.js";
import { pointsField } from "./points-field.js";

/** @import {GameRecord, Report} from "../referee/types.js" */
/** @import {Entry} from "../store/format.js" */
/** @import {OpenGame} from "../store/games.js" */

/** @typedef {"blank" | "unreadable" | "uncounted" | null} Problem */

// From this many players on, the fields stand in two columns and come before the standings.
const CROWD = 6;

/**
 * The key of the form that was last sent with a problem. Until then, blanks are not pointed out.
 * @type {string | null}
 */
let refusedForm = null;

/** @param {GameRecord} record */
export function isCrowded({ players }) {
  return players.length >= CROWD;
}

/**
 * @param {OpenGame} game
 * @param {number | null} index
 * @param {Report | undefined} report
 */
export function entryForm(game, index, report) {
  const { record } = game;
  const { players, rounds } = record;
  const unfinished = unfinishedRound(record, report);
  const number = (index ?? unfinished ?? rounds.length) + 1;
  const formKey = `${game.key} ${number} ${index}`;
  const hasTurns = index !== null && Boolean(rounds[index]?.turns?.length);
  const pointsByTurns = hasTurns ? report?.rounds[index]?.penalties : undefined;
  const entries = entriesOf(game, index);
  const present = withEnteringPlayers(record, entries);
  const problems = players.map((player, seat) =>
    problemWith(present, player, entries[seat] ?? null, hasTurns),
  );
  const canChangePlayers = index === null && unfinished === null && !isJunior(record);
  const objections = canChangePlayers ? nextRoundObjections(record) : [];
  const caveat = entries.some(Array.isArray) && countingCaveat(present);
  const isRefused = refusedForm === formKey;

  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const firstProblem = problems.findIndex(Boolean);
    refusedForm = firstProblem < 0 ? null : formKey;
    if (firstProblem >= 0) return focusOn(`points-${firstProblem}`);
    if (objections.length > 0) return redraw();
    if (index === null) addTypedRound(game, unfinished);
    else {
      const corrected = say("Round {number} is corrected.", { number });
      changeAsOffered(game, (stored) => saveCorrection(stored, index), corrected);
    }
    scrollTo(0, 0);
    focusOn("headline");
  };

  const fields = players.map(
    (player, seat) =>
      !isAbsent(entries[seat]) &&
      pointsField(game, index, seat, {
        placeholder: entryFor(pointsByTurns, player) ?? "",
        invalid: isRefused && Boolean(problems[seat]),
      }),
  );
  const [title, submitLabel] = titleAndSubmitLabel(record, index, number);
  const hint = h("p.hint", {}, typingHint(record));
  return panel(
    "entry",
    title,
    hasTurns ? turnsHint(game, index, pointsByTurns) : !isCrowded(record) && hint,
    h(
      "form",
      { key: formKey, novalidate: true, onsubmit },
      h("div.entry-lines", { class: isCrowded(record) && "crowded" }, fields),
      index !== null && !isJunior(record) && whoPlayedChips(game, index),
      index === null && begunNotice(game, number - 1),
      caveat && notice("warning", caveat),
      complaints([...objections, ...(isRefused ? problemMessages(players, problems) : [])]),
      h(
        "div.buttons",
        {},
        index !== null && button(say("Cancel"), () => correct(game, null)),
        h("button.button.primary", { type: "submit" }, submitLabel),
      ),
    ),
    !hasTurns && isCrowded(record) && hint,
    canChangePlayers && attendanceControls(game, report),
    index !== null && removeButton(game, index),
  );
}

/**
 * @param {GameRecord} record
 * @param {number | null} index
 * @param {number} number
 */
function titleAndSubmitLabel(record, index, number) {
  if (index !== null) return [say("Correct round {number}", { number }), say("Save correction")];
  if (isJunior(record)) return [say("Cards taken"), say("See who wins")];
  return [say("Round {number}", { number }), say("Add round {number}", { number })];
}

/** @param {GameRecord} record */
function typingHint(record) {
  if (isJunior(record)) return say("When the last card is placed, count each player's cards.");
  return capabilitiesOf(record)?.countsHands
    ? say("Type the points, or tap the cards button to count a pile and a hand.")
    : say("Type the points, or tap the cards button to count a pile.");
}

/**
 * Warns that typing finishes a round which has begun at the table, and says what that would lose.
 * @param {OpenGame} game
 * @param {number} index The index that the round in progress has, or will have, on the sheet.
 */
function begunNotice(game, index) {
  const isOnSheet = index < game.record.rounds.length;
  if (!isOnSheet && !isFollowed(game, index)) return null;
  return notice(
    "warning",
    h("p", {}, say("This round has begun at the table. Adding its points here finishes it.")),
    h("p", {}, turnsAtRisk(game, index)),
    h("a", { href: "#turn" }, say("Go to the table")),
  );
}

/**
 * @param {OpenGame} game
 * @param {number} index
 */
function turnsAtRisk(game, index) {
  if (isJunior(game.record)) return say("Its turns will not be kept.");
  if (!isFollowed(game, index)) return null;
  const { turns, leftOut } = followedRound(game);
  if (leftOut === 0) return null;
  return plural(
    "Turn {first} is not settled, so it will not be kept.",
    "Turn {first} is not settled, so the {count} turns from there on will not be kept.",
    leftOut,
    { first: turns.length + 1 },
  );
}

/**
 * Returns what keeps an entry from going on the sheet, or null.
 * @param {GameRecord} record With only the round's players.
 * @param {string} player
 * @param {Entry} entry
 * @param {boolean} mayBeBlank Whether recorded turns give the points anyway.
 * @returns {Problem}
 */
function problemWith(record, player, entry, mayBeBlank) {
  if (Array.isArray(entry) || isAbsent(entry)) return null;
  const isTyped = typeof entry === "string";
  if (entry === null || (isTyped && !entry.trim())) return mayBeBlank ? null : "blank";
  if (pointsOf(record, player, entry) !== null) return null;
  return isTyped ? "unreadable" : "uncounted";
}

/**
 * @param {string[]} players
 * @param {Problem[]} problems By seat.
 */
function problemMessages(players, problems) {
  const namesWith = (/** @type {Problem} */ problem) =>
    listing(players.filter((_, seat) => problems[seat] === problem));
  const blank = namesWith("blank");
  const unreadable = namesWith("unreadable");
  const uncounted = namesWith("uncounted");
  return [
    blank && say("Points are missing for {players}. An empty pile is 0.", { players: blank }),
    unreadable &&
      say("The points for {players} must be a whole number, or a sum such as 5+7.", {
        players: unreadable,
      }),
    uncounted &&
      say(
        "The cards of {players} are not counted yet. Pick the pile and then the hand, or type the points.",
        { players: uncounted },
      ),
  ].filter(Boolean);
}
