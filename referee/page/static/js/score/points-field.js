// One player's field in the form for a round: typed points, or the button that counts a pile.

import { capabilitiesOf } from "../referee/capabilities.js";
import {
  cardsIn,
  draftOf,
  entriesOf,
  isAbsent,
  pointsOf,
  setEntry,
  withEnteringPlayers,
} from "../round/entries.js";
import { isJunior } from "../store/records.js";
import { h, withText } from "../ui/dom.js";
import { button, icon } from "../ui/parts.js";
import { playerName, token } from "../ui/players.js";
import { focusOn } from "../ui/redraw.js";
import { say } from "../ui/words.js";
import { pickPile } from "./pile.js";

/** @import {OpenGame} from "../store/games.js" */

/**
 * @param {OpenGame} game
 * @param {number | null} index The round being corrected, or null for the one in progress.
 * @param {number} seat
 * @param {{placeholder: string | number, invalid: boolean}} state
 */
export function pointsField(game, index, seat, { placeholder, invalid }) {
  const { record } = game;
  const player = record.players[seat] ?? "";
  const entries = entriesOf(game, index);
  const entry = entries[seat] ?? null;
  const cards = cardsIn(entry);
  const points = entry && pointsOf(withEnteringPlayers(record, entries), player, entry);
  const text = typeof entry === "string" ? entry : String(points ?? "");
  const id = `points-${seat}`;
  const nextSeat = entries.findIndex((other, later) => later > seat && !isAbsent(other));
  const isChanged = index !== null && (draftOf(game, index)[seat] ?? null) !== null;

  const type = (/** @type {string} */ typed) =>
    game.change((stored) => setEntry(stored, index, seat, typed));
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || nextSeat < 0) return;
    event.preventDefault();
    focusOn(`points-${nextSeat}`);
  };
  const input = h("input.points", {
    id,
    class: isChanged && "changed",
    inputmode: "numeric",
    enterkeyhint: nextSeat < 0 ? "done" : "next",
    autocomplete: "off",
    "aria-invalid": invalid,
    placeholder: cards ? "?" : placeholder,
    value: text,
    oninput: withText(type),
    onfocus: (/** @type {{target: HTMLInputElement}} */ { target }) => target.select(),
    onkeydown,
  });
  const isSum = text.includes("+") && typeof points === "number";
  const cardCount = cards && cards.pile.length + (cards.hand?.length ?? 0);
  const pileButton = button(
    [icon("cards"), cardCount !== null && h("span.count", {}, cardCount)],
    () => pickPile(game.key, index, seat),
    {
      class: cards ? "square pile filled" : "square pile",
      "aria-label": say("Count {player}'s pile", { player }),
    },
  );
  return h(
    "div.entry-line",
    { key: seat },
    h("label.who", { for: id }, token(record.players, seat), playerName(player)),
    h(
      "div.entry-controls",
      {},
      h(
        "div.sum",
        {},
        input,
        isSum && h("output", { for: id }, `= ${points}`),
        /\d\s*$/.test(text) && plusKey(id, () => type(`${text}+`)),
      ),
      !isJunior(record) && capabilitiesOf(record) && pileButton,
    ),
  );
}

/**
 * Returns the "+" that a phone's number pad lacks. The styles show it only in the focused field.
 * @param {string} id The field's.
 * @param {() => void} addPlus
 */
function plusKey(id, addPlus) {
  const onclick = () => {
    addPlus();
    // After the redraw, which puts the caret at the end, a long sum is scrolled to its end too.
    queueMicrotask(() => {
      const field = document.getElementById(id);
      field?.scrollTo(field.scrollWidth, 0);
    });
  };
  const attributes = {
    type: "button",
    tabindex: -1,
    "aria-label": say("Plus"),
    // The field keeps the focus, so that the number pad stays open.
    onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
    onclick,
  };
  return h("button.plus-key", attributes, icon("plus"));
}
