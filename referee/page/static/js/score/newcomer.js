// Someone who joins a game that has begun, and the total that they start with.

import { entryFor } from "../referee/types.js";
import {
  addPlayer,
  awayBySeat,
  hasNeverPlayed,
  setAway,
  setStartingTotal,
} from "../round/attendance.js";
import { parsePoints } from "../round/entries.js";
import { changeAsOffered } from "../round/guard.js";
import { isFollowed } from "../round/table.js";
import { isSameName } from "../store/aliases.js";
import { closeDialog } from "../ui/dialog.js";
import { h, withText } from "../ui/dom.js";
import { button, field } from "../ui/parts.js";
import { say } from "../ui/words.js";
import { openCheckedForm } from "./checked-form.js";

/** @import {GameRecord, Report} from "../referee/types.js" */
/** @import {Game} from "../store/format.js" */
/** @import {OpenGame} from "../store/games.js" */

/** @typedef {{label: string, total: number}} Suggestion */

/**
 * @param {OpenGame} game
 * @param {Report | undefined} report
 */
export function askForNewcomer(game, report) {
  const { players, rounds } = game.record;
  const suggestions = suggestedTotals(report);
  const defaultName = say("Player {number}", { number: players.length + 1 });
  // A round that is being followed has been dealt without the newcomer.
  const waitsARound = isFollowed(game, rounds.length);
  const number = rounds.length + (waitsARound ? 2 : 1);
  const form = { name: "", total: String(suggestions[0]?.total ?? 0), suggestion: 0 };

  const fields = (/** @type {() => void} */ edited) => {
    const edit = (/** @type {Partial<typeof form>} */ values) => {
      Object.assign(form, values);
      edited();
    };
    const name = h("input", {
      value: form.name,
      placeholder: defaultName,
      autocomplete: "off",
      autocapitalize: "words",
      spellcheck: "false",
      dir: "auto",
      oninput: withText((text) => edit({ name: text })),
    });
    const offers = suggestions.map(({ label, total }, suggestion) => {
      const radio = h("input", {
        type: "radio",
        name: "starting-total",
        checked: suggestion === form.suggestion,
        onchange: () => edit({ total: String(total), suggestion }),
      });
      return h("label", {}, radio, h("b", {}, total), " ", h("small", {}, label));
    });
    return [
      h("p.hint", {}, say("The new player joins in round {number}.", { number })),
      field(say("Name"), name),
      totalField(form.total, (total) => edit({ total, suggestion: -1 })),
      offers.length > 0 &&
        h(
          "fieldset.switcher.starting-totals",
          {},
          h("legend.unseen", {}, say("Suggested totals")),
          offers,
        ),
    ];
  };

  const propose = () => {
    const name = form.name.trim() || defaultName;
    const clash = nameClash(game.record, name);
    if (clash) return { problem: clash };
    const startingTotal = parsePoints(form.total);
    if (startingTotal === null) return { problem: unreadableTotal() };
    const away = waitsARound ? "sitting_out" : null;
    return {
      edit: (/** @type {Game} */ { record }) => addPlayer(record, { name, startingTotal, away }),
      undoMessage: say("{player} joins in round {number}, with a total of {total}.", {
        player: name,
        number,
        total: startingTotal,
      }),
    };
  };
  openCheckedForm(game, { title: say("Add a player"), fields, submitLabel: say("Done"), propose });
}

/**
 * Says that a newcomer's name belongs to someone in the game, or returns null. This cannot wait for
 * the referee: a record keeps points and absences by name, so the two would be mixed up for good.
 * @param {GameRecord} record
 * @param {string} name
 */
function nameClash(record, name) {
  const seat = record.players.findIndex((player) => isSameName(player, name));
  const player = record.players[seat];
  if (player === undefined) return null;
  return awayBySeat(record)[seat]
    ? say("{player} is already in this game. Close this, and tap “Bring back”.", { player })
    : say("{player} is listed twice; give every player a name of their own.", { player });
}

/**
 * Lists the usual starting totals. There is nothing to choose from before anyone has points.
 * @param {Report | undefined} report
 * @returns {Suggestion[]}
 */
function suggestedTotals(report) {
  const totals = report?.newcomer_totals;
  if (!totals || totals.last_place === 0) return [];
  return [
    { label: say("Last place"), total: totals.last_place },
    { label: say("Average"), total: totals.average },
    { label: say("From zero"), total: 0 },
  ];
}

/**
 * @param {OpenGame} game
 * @param {string} player
 */
export function askForStartingTotal(game, player) {
  let text = String(entryFor(game.record.scores_before, player) ?? 0);
  const fields = (/** @type {() => void} */ edited) => [
    totalField(text, (typed) => {
      text = typed;
      edited();
    }),
    hasNeverPlayed(game.record, player) && removeNewcomerButton(game, player),
  ];
  const propose = () => {
    const total = parsePoints(text);
    if (total === null) return { problem: unreadableTotal() };
    return {
      edit: (/** @type {Game} */ { record }) => setStartingTotal(record, player, total),
      undoMessage: say("{player} now starts with a total of {total}.", { player, total }),
    };
  };
  const submitLabel = say("Save correction");
  openCheckedForm(game, { title: player, fields, submitLabel, propose, playsOn: false });
}

/**
 * @param {string} text
 * @param {(text: string) => void} change
 */
function totalField(text, change) {
  const input = h("input", {
    inputmode: "numeric",
    autocomplete: "off",
    value: text,
    oninput: withText(change),
    onfocus: (/** @type {{target: HTMLInputElement}} */ { target }) => target.select(),
  });
  return field(say("Starting total"), input);
}

function unreadableTotal() {
  return say("The starting total must be a whole number.");
}

/**
 * @param {OpenGame} game
 * @param {string} player Someone who has played no round.
 */
export function removeNewcomerButton(game, player) {
  const remove = () => {
    const removed = say("{player} is removed.", { player });
    changeAsOffered(game, (stored) => removePlayer(stored, player), removed);
    closeDialog();
  };
  return button(say("Remove {player} from the game", { player }), remove, { class: "link danger" });
}

/**
 * Removes a player who has played no round, from the record and from all that is kept by seat.
 * @param {Game} game
 * @param {string} player
 */
function removePlayer({ record, next, corrections, table }, player) {
  const seat = record.players.indexOf(player);
  const away = awayBySeat(record);
  for (const bySeat of [record.players, away, next, table.hands, ...corrections]) {
    bySeat?.splice(seat, 1);
  }
  for (const round of record.rounds) {
    round.absent = round.absent?.filter((name) => name !== player);
    if (!round.absent?.length) delete round.absent;
  }
  for (const turn of table.turns) {
    turn.plays = turn.plays.filter((play) => play.player !== player);
    turn.choices = turn.choices.filter((choice) => choice.player !== player);
  }
  if (table.advised >= seat) table.advised = Math.max(0, table.advised - 1);
  delete record.scores_before?.[player];
  if (Object.keys(record.scores_before ?? {}).length === 0) delete record.scores_before;
  setAway(record, away);
}
