// The form for one round: the one in progress, or an earlier one that is being corrected.

import { capabilitiesOf } from "../referee/capabilities.js";
import { countingCaveat } from "../referee/questions.js";
import { entryFor } from "../referee/types.js";
import {
  cardsIn,
  draftOf,
  entriesOf,
  pointsOf,
  saveCorrection,
  setEntry,
} from "../round/entries.js";
import { addTypedRound, isFollowed } from "../round/moves.js";
import { unfinishedRound } from "../round/report.js";
import { isJunior } from "../store/records.js";
import { h, withText } from "../ui/dom.js";
import { button, complaints, icon, notice, panel } from "../ui/parts.js";
import { playerName, token } from "../ui/players.js";
import { focusOn } from "../ui/redraw.js";
import { listing, say } from "../ui/words.js";
import { correct, removeButton, turnsHint } from "./correction.js";
import { pickPile } from "./pile.js";

/** @import {GameRecord, Report} from "../referee/types.js" */
/** @import {Entry} from "../store/format.js" */
/** @import {OpenGame} from "../store/games.js" */

/**
 * The form that was last sent with something missing. Until then, blanks are no fault.
 * @type {string | null}
 */
let refusedForm = null;

/**
 * @param {OpenGame} game
 * @param {number | null} index The round being corrected, or null for the one in progress.
 * @param {Report | undefined} report
 */
export function entryForm(game, index, report) {
  const { players, rounds } = game.record;
  const unfinished = unfinishedRound(game.record, report);
  const number = (index ?? unfinished ?? rounds.length) + 1;
  const form = `${game.key} ${number} ${index}`;
  const hasTurns = index !== null && Boolean(rounds[index]?.turns?.length);
  const counted = hasTurns ? report?.rounds[index]?.penalties : undefined;
  const entries = entriesOf(game, index);
  const flaws = entries.map((entry, seat) => flawOf(game.record, seat, entry, hasTurns));
  const caveat = entries.some(Array.isArray) && countingCaveat(game.record);
  const isRefused = refusedForm === form;

  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const first = flaws.findIndex(Boolean);
    refusedForm = first < 0 ? null : form;
    if (first >= 0) return focusOn(`points-${first}`);
    if (index === null) addTypedRound(game, unfinished);
    else {
      const corrected = say("Round {number} is corrected.", { number });
      game.change((stored) => saveCorrection(stored, index), corrected);
    }
    scrollTo(0, 0);
    focusOn("headline");
  };

  const lines = entries.map((entry, seat) =>
    entryLine(game, index, seat, {
      entry,
      placeholder: entryFor(counted, players[seat] ?? "") ?? "",
      invalid: isRefused && Boolean(flaws[seat]),
    }),
  );
  const [title, submit] = wording(game, index, number);
  return panel(
    "entry",
    title,
    hasTurns ? turnsHint(game, index, counted) : h("p.hint", {}, typingHint(game)),
    index === null && (unfinished !== null || isFollowed(game, number - 1)) && begunNotice(),
    h(
      "form",
      { key: form, novalidate: true, onsubmit },
      lines,
      caveat && notice("warning", caveat),
      complaints(isRefused ? flawMessages(players, flaws) : []),
      h(
        "div.buttons",
        {},
        index !== null && button(say("Cancel"), () => correct(game, null)),
        h("button.button.primary", { type: "submit" }, submit),
      ),
    ),
    index !== null && removeButton(game, index),
  );
}

/**
 * @param {OpenGame} game
 * @param {number | null} index
 * @param {number} number
 */
function wording({ record }, index, number) {
  if (index !== null) return [say("Correct round {number}", { number }), say("Save correction")];
  if (isJunior(record)) return [say("Cards taken"), say("See who wins")];
  return [say("Round {number}", { number }), say("Add round {number}", { number })];
}

/** @param {OpenGame} game */
function typingHint({ record }) {
  if (isJunior(record)) return say("When the last card is placed, count each player's cards.");
  return capabilitiesOf(record)?.countsHands
    ? say("Type the points, or tap the cards button to count a pile and a hand.")
    : say("Type the points, or tap the cards button to count a pile.");
}

function begunNotice() {
  return notice(
    "warning",
    h("p", {}, say("This round has begun at the table. Adding its points here finishes it.")),
    h("a", { href: "#turn" }, say("Go to the table")),
  );
}

/**
 * @param {GameRecord} record
 * @param {number} seat
 * @param {Entry} entry
 * @param {boolean} mayBeBlank
 */
function flawOf(record, seat, entry, mayBeBlank) {
  if (Array.isArray(entry)) return null;
  const isTyped = typeof entry === "string";
  if (entry === null || (isTyped && !entry.trim())) return mayBeBlank ? null : "blank";
  if (pointsOf(record, record.players[seat] ?? "", entry) !== null) return null;
  return isTyped ? "unreadable" : "uncounted";
}

/**
 * @param {string[]} players
 * @param {ReturnType<typeof flawOf>[]} flaws
 */
function flawMessages(players, flaws) {
  const [blank, unreadable, uncounted] = ["blank", "unreadable", "uncounted"].map((flaw) =>
    listing(players.filter((_, seat) => flaws[seat] === flaw)),
  );
  return [
    blank && say("Points are missing for {players}. An empty pile is 0.", { players: blank }),
    unreadable &&
      say("The points for {players} are no whole number, nor a sum such as 5+7.", {
        players: unreadable,
      }),
    uncounted &&
      say(
        "The cards of {players} are not counted yet. Pick the pile and then the hand, or type the points.",
        { players: uncounted },
      ),
  ].flatMap((message) => message || []);
}

/**
 * @param {OpenGame} game
 * @param {number | null} index
 * @param {number} seat
 * @param {{entry: Entry, placeholder: string | number, invalid: boolean}} state
 */
function entryLine(game, index, seat, { entry, placeholder, invalid }) {
  const { record } = game;
  const player = record.players[seat] ?? "";
  const cards = cardsIn(entry);
  const count = cards && cards.pile.length + (cards.hand?.length ?? 0);
  const id = `points-${seat}`;
  const isLast = seat === record.players.length - 1;
  const isChanged = index !== null && (draftOf(game, index)[seat] ?? null) !== null;
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || isLast) return;
    event.preventDefault();
    focusOn(`points-${seat + 1}`);
  };
  return h(
    "div.entry-line",
    {},
    h("label.who", { for: id }, token(record.players, seat), playerName(player)),
    h("input.points", {
      id,
      class: isChanged && "changed",
      inputmode: "numeric",
      enterkeyhint: isLast ? "done" : "next",
      autocomplete: "off",
      "aria-invalid": invalid,
      placeholder: cards ? "?" : placeholder,
      value: String((entry && cards ? pointsOf(record, player, entry) : entry) ?? ""),
      oninput: withText((text) => game.change((stored) => setEntry(stored, index, seat, text))),
      onfocus: (/** @type {{target: HTMLInputElement}} */ { target }) => target.select(),
      onkeydown,
    }),
    !isJunior(record) &&
      capabilitiesOf(record) &&
      button([icon("cards"), count], () => pickPile(game.key, index, seat), {
        class: cards ? "square filled" : "square",
        "aria-label": say("Count {player}'s pile", { player }),
      }),
  );
}
