// Mending a name or changing the rules of a game that has begun, say to play on to 100.

import { checkRecord } from "../referee/questions.js";
import { closeDialog, dialogTitle, openDialog } from "../ui/dialog.js";
import { h, withText } from "../ui/dom.js";
import { button, complaints, token } from "../ui/parts.js";
import { redraw } from "../ui/redraw.js";
import { labelled, rulesForm, rulesFrom, settingsFrom } from "../ui/rules-form.js";

/** @import {OpenGame} from "../store/games.js" */

// The fields of a record that list names, and those that are keyed by name.
const NAMES = new Set(["player", "players", "winners"]);
const BY_NAME = new Set(["scores_before", "scores", "penalties", "piles", "hands"]);

/** @param {OpenGame} game */
export function amendGame(game) {
  const before = game.record.players;
  const names = [...before];
  const settings = settingsFrom(game.record.rules);
  /** @type {string[]} */
  let objections = [];

  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const [players, rules] = [names.map((name) => name.trim()), rulesFrom(settings)];
    const fresh = JSON.stringify({ format: 1, players, rules, rounds: [] });
    const { answer, faults } = await checkRecord(fresh);
    objections = (answer?.findings ?? faults ?? []).map(labelled);
    if (objections.length > 0) return redraw();
    game.change((stored) => {
      const seats = stored.record.players;
      const rename = (/** @type {string} */ name) => players[seats.indexOf(name)] ?? name;
      stored.record = { ...renamed(stored.record, rename), players, rules };
      stored.table = renamed(stored.table, rename);
    });
    closeDialog();
  };

  const nameField = (/** @type {string} */ name, /** @type {number} */ seat) =>
    h(
      "div.name-line",
      {},
      token(name, seat),
      h("input", {
        "aria-label": `Player ${seat + 1}`,
        value: name,
        oninput: withText((text) => names.splice(seat, 1, text)),
      }),
    );

  openDialog(() =>
    h(
      "form.dialog-body",
      { onsubmit },
      dialogTitle("Names and rules"),
      h("p.hint", {}, "A change holds for the whole game."),
      h("div", {}, names.map(nameField)),
      rulesForm(settings, (edit) => {
        edit(settings);
        redraw();
      }),
      complaints(objections),
      h(
        "div.buttons",
        {},
        button("Cancel", closeDialog),
        h("button.button.primary", { type: "submit" }, "Save changes"),
      ),
    ),
  );
}

/**
 * A copy of part of a game with every name replaced. `meta` is the owner's, and is left alone.
 * @param {any} value
 * @param {(name: string) => string} rename
 * @param {string} [field] The field that holds the value.
 * @returns {any}
 */
function renamed(value, rename, field = "") {
  if (typeof value === "string") return NAMES.has(field) ? rename(value) : value;
  if (typeof value !== "object" || value === null || field === "meta") return value;
  if (Array.isArray(value)) return value.map((item) => renamed(item, rename, field));
  const entries = Object.entries(value).map(([key, inner]) =>
    BY_NAME.has(field) ? [rename(key), inner] : [key, renamed(inner, rename, key)],
  );
  return Object.fromEntries(entries);
}
