// The dialog that changes the names or rules of a game that has begun, say to play on to 100.

import { rulesForm } from "../rules/form.js";
import { objectionsTo, settingsFrom, wayFrom } from "../rules/settings.js";
import { closeDialog, dialogIsOpen, dialogTitle, openDialog } from "../ui/dialog.js";
import { h, withText } from "../ui/dom.js";
import { button, complaints } from "../ui/parts.js";
import { token } from "../ui/players.js";
import { redraw } from "../ui/redraw.js";
import { say } from "../ui/words.js";

/** @import {OpenGame} from "../store/games.js" */

// The fields of a game that list names, and those that are keyed by name.
const NAMES = new Set(["player", "players", "winners", "absent"]);
const BY_NAME = new Set([
  "scores_before",
  "scores",
  "penalties",
  "points",
  "piles",
  "hands",
  "x_rows",
]);

/** @param {OpenGame} game */
export function amendGame(game) {
  const names = [...game.record.players];
  const settings = settingsFrom(game.record);
  /** @type {string[]} */
  let objections = [];
  /**
   * The rules that the referee is checking. Any edit, or closing the form, cancels that save.
   * @type {object | null}
   */
  let saving = null;

  const edited = () => {
    saving = null;
    objections = [];
    redraw();
  };

  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const [players, way] = [names.map((name) => name.trim()), wayFrom(settings)];
    saving = way;
    redraw();
    const missed = game.record.rounds.find((round) => round.absent?.length)?.absent ?? [];
    const absent = players.filter((_, seat) => missed.includes(game.record.players[seat] ?? ""));
    const heard = await objectionsTo(way, players, absent);
    if (saving !== way || !dialogIsOpen(form)) return;
    edited();
    objections = heard;
    if (heard.length > 0) return;
    game.change((stored) => {
      const seats = stored.record.players;
      const rename = (/** @type {string} */ name) => players[seats.indexOf(name)] ?? name;
      stored.record = { ...renamed(stored.record, rename), players, rules: way.rules };
      stored.table = renamed(stored.table, rename);
    }, say("The names and rules are changed."));
    closeDialog();
  };

  const nameField = (/** @type {string} */ name, /** @type {number} */ seat) => {
    const oninput = withText((text) => {
      names[seat] = text;
      edited();
    });
    const label = say("Player {number}", { number: seat + 1 });
    return h(
      "div.name-line",
      {},
      token(names, seat),
      h("input", { "aria-label": label, value: name, oninput }),
    );
  };

  const form = () =>
    h(
      "form.dialog-body",
      { onsubmit },
      dialogTitle(say("Names and rules")),
      h("p.hint", {}, say("A change applies to the whole game.")),
      h("div", {}, names.map(nameField)),
      rulesForm(settings, (edit) => {
        edit(settings);
        edited();
      }),
      complaints(objections),
      h(
        "div.buttons",
        {},
        button(say("Cancel"), closeDialog),
        h(
          "button.button.primary",
          { type: "submit" },
          saving ? say("Waiting for the referee…") : say("Save changes"),
        ),
      ),
    );
  openDialog(form);
}

/**
 * Returns a copy of part of a game with every name replaced. `meta` is the owner's, and is left alone.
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
