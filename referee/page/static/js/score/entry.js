// The form for one round: the coming one, or an earlier one that is being corrected.

import { mannerOf, pilePoints } from "../referee/questions.js";
import { entryFor } from "../referee/types.js";
import { confirmFirst } from "../ui/dialog.js";
import { h, withText } from "../ui/dom.js";
import { button, complaints, icon, panel, playerName, token } from "../ui/parts.js";
import { focusOn } from "../ui/redraw.js";
import { listing } from "../ui/words.js";
import { pickPile } from "./pile.js";
import {
  dropDraft,
  entriesOf,
  forgetTurns,
  pointsIn,
  removeRound,
  setEntry,
  writeRound,
} from "./rounds.js";

/** @import {Report} from "../referee/types.js" */
/** @import {Entry} from "../store/format.js" */
/** @import {OpenGame} from "../store/games.js" */

/**
 * The form that was last sent with something missing. Until then, blanks are no fault.
 * @type {string | null}
 */
let refusedForm = null;

/**
 * @param {OpenGame} game
 * @param {number | null} index The round being corrected, or null for the coming one.
 * @param {Report | undefined} report
 */
export function entryForm(game, index, report) {
  const { players, rounds } = game.record;
  const number = (index ?? rounds.length) + 1;
  const form = `${game.key} ${number}`;
  const followed = Boolean(rounds[number - 1]?.turns?.length);
  const counted = followed ? report?.rounds[number - 1]?.penalties : undefined;
  const entries = entriesOf(game, index);
  const lacking = players.filter((_, seat) => !isUsable(entries[seat] ?? null, followed));
  const faulty = refusedForm === form ? lacking : [];

  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const [first] = lacking;
    refusedForm = first === undefined ? null : form;
    if (first !== undefined) {
      focusOn(`points-${players.indexOf(first)}`);
      return;
    }
    game.change((stored) => writeRound(stored, index));
    scrollTo(0, 0);
    focusOn("headline");
  };

  const lines = players.map((player, seat) =>
    entryLine(game, index, seat, {
      entry: entries[seat] ?? null,
      placeholder: entryFor(counted, player) ?? "",
      invalid: faulty.includes(player),
    }),
  );
  const missing = `A whole number is missing for ${listing(faulty)}. An empty pile is 0.`;
  const cancel = () => game.change((stored) => dropDraft(stored, index));
  const submit = index === null ? `Add round ${number}` : "Save correction";
  return panel(
    "entry",
    index === null ? `Round ${number}` : `Correct round ${number}`,
    index !== null && followed ? followedHint(game, index, counted) : typingHint(game),
    h(
      "form",
      { key: form, novalidate: true, onsubmit },
      lines,
      complaints(faulty.length > 0 ? [missing] : []),
      h(
        "div.buttons",
        {},
        index !== null && button("Cancel", cancel),
        h("button.button.primary", { type: "submit" }, submit),
      ),
    ),
    index !== null && removeButton(game, index),
  );
}

/**
 * @param {Entry} entry
 * @param {boolean} mayBeBlank
 */
function isUsable(entry, mayBeBlank) {
  if (Array.isArray(entry)) return true;
  return entry?.trim() ? pointsIn(entry) !== null : mayBeBlank;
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
  const pile = Array.isArray(entry) ? entry : null;
  const id = `points-${seat}`;
  const isLast = seat === record.players.length - 1;
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || isLast) return;
    event.preventDefault();
    focusOn(`points-${seat + 1}`);
  };
  return h(
    "div.entry-line",
    {},
    h("label.who", { for: id }, token(player, seat), playerName(player)),
    h("input.points", {
      id,
      inputmode: "numeric",
      enterkeyhint: isLast ? "done" : "next",
      autocomplete: "off",
      "aria-invalid": invalid,
      placeholder: pile ? "?" : placeholder,
      value: String((pile ? pilePoints(record, player, pile) : entry) ?? ""),
      oninput: withText((text) => game.change((stored) => setEntry(stored, index, seat, text))),
      onfocus: (/** @type {{target: HTMLInputElement}} */ { target }) => target.select(),
      onkeydown,
    }),
    mannerOf(record.rules)?.scoredByPiles &&
      button([icon("cards"), pile?.length], () => pickPile(game.key, index, seat), {
        class: pile ? "square filled" : "square",
        "aria-label": `Count ${player}'s pile${pile ? ` of ${pile.length}` : ""}`,
      }),
  );
}

/** @param {OpenGame} game */
function typingHint({ record }) {
  const counting = [", or tap ", icon("cards"), " to count a pile"];
  return h("p.hint", {}, "Type the points", mannerOf(record.rules)?.scoredByPiles && counting, ".");
}

/**
 * @param {OpenGame} game
 * @param {number} index
 * @param {Record<string, number | null> | undefined} counted
 */
function followedHint(game, index, counted) {
  const words = {
    question: `Forget the turns of round ${index + 1}?`,
    detail: "Its points stay and can be changed freely, but the round can no longer be replayed.",
    verb: "Forget the turns",
  };
  const forget = () => game.change((stored) => forgetTurns(stored, index, counted ?? {}));
  return h(
    "p.hint",
    {},
    "This round has recorded turns, and points that contradict them do not count. ",
    counted && button("Forget the turns", () => confirmFirst(words, forget), { class: "link" }),
  );
}

/**
 * @param {OpenGame} game
 * @param {number} index
 */
function removeButton(game, index) {
  const words = {
    question: `Remove round ${index + 1}?`,
    detail: "Its points leave the sheet, and any later rounds move up.",
    verb: "Remove",
  };
  const remove = () =>
    game.change((stored) => {
      // Another tab may have removed it while the question was showing.
      if (stored.correcting === index) removeRound(stored, index);
    });
  return button("Remove this round", () => confirmFirst(words, remove), { class: "link danger" });
}
