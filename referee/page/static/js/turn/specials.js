// The special cards that players use in a turn. The referee lists the kinds, and says of each
// whether it needs a row or a card to be named.

import { bullheadsOf } from "../referee/capabilities.js";
import { changeTurn } from "../round/table.js";
import { closeDialog, dialogTitle, openDialog } from "../ui/dialog.js";
import { h, withText } from "../ui/dom.js";
import { button, complaints, field, icon, menu } from "../ui/parts.js";
import { redraw } from "../ui/redraw.js";
import { say } from "../ui/words.js";

/** @import {Choice} from "../referee/types.js" */
/** @import {Scene} from "../round/replay.js" */

/**
 * Lists the special cards used in this turn, each as a button that puts it back, and offers another.
 * @param {Scene} scene
 */
export function specialUses(scene) {
  const { game, index, turn, capabilities } = scene;
  const uses = turn.choices.flatMap(({ player, special }) => {
    if (!special) return [];
    const { kind, card, row } = special;
    const name = capabilities.specialCards.find((one) => one.kind === kind)?.name ?? kind;
    const cards = [name, card, row && say("Row {number}", { number: row })].filter(Boolean);
    const use = say("{player}: {cards}", { player, cards: cards.join(", ") });
    const remove = () =>
      changeTurn(
        game,
        index,
        (entered) => {
          entered.choices = entered.choices.filter((one) => one.player !== player || !one.special);
        },
        say("The special card is put back."),
      );
    return [
      button([use, icon("cross")], remove, {
        "aria-label": say("Put back: {card}", { card: use }),
      }),
    ];
  });
  const add = button([icon("plus"), say("Use a special card")], () => askForUse(scene));
  return h("div.options", {}, uses, add);
}

/** @param {Scene} scene */
function askForUse({ game, players: present, index, turn, capabilities, state }) {
  const kinds = capabilities.specialCards;
  const players = present.filter((name) => turn.plays.some(({ player }) => player === name));
  const form = { player: players[0] ?? "", kind: kinds[0]?.kind ?? "", row: "1", card: "" };
  let lacksCard = false;
  const set = (/** @type {keyof typeof form} */ name) => (/** @type {string} */ value) => {
    form[name] = value;
    redraw();
  };
  const chosen = () => kinds.find(({ kind }) => kind === form.kind);
  const needs = (/** @type {string} */ part) => Boolean(chosen()?.names.includes(part));

  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const { player, kind, row, card } = form;
    lacksCard = needs("card") && !bullheadsOf(Number(card));
    if (lacksCard) return redraw();
    /** @type {Choice["special"]} */
    const special = {
      kind,
      ...(needs("row") && { row: Number(row) }),
      ...(needs("card") && { card: Number(card) }),
    };
    changeTurn(game, index, (entered) => {
      const others = entered.choices.filter((choice) => choice.player !== player);
      entered.choices = [...others, { player, special }];
    });
    closeDialog();
  };

  // An earlier card of this turn may have started one more row.
  /** @type {[number, string][]} */
  const rows = Array.from(
    { length: Math.min(state.rows.length + 1, capabilities.maxRows) },
    (_, one) => [one + 1, say("Row {number}", { number: one + 1 })],
  );
  openDialog(() =>
    h(
      "form.dialog-body",
      { onsubmit },
      dialogTitle(say("Use a special card")),
      field(
        say("Player"),
        menu(
          players.map((name) => [name, name]),
          form.player,
          set("player"),
        ),
      ),
      field(
        say("Special card"),
        menu(
          kinds.map(({ kind, name }) => [kind, name]),
          form.kind,
          set("kind"),
        ),
      ),
      h("p.hint", {}, chosen()?.summary),
      h(
        "div.fields",
        {},
        needs("card") &&
          field(
            say("Card"),
            h("input", { inputmode: "numeric", value: form.card, oninput: withText(set("card")) }),
          ),
        needs("row") && field(say("Row"), menu(rows, form.row, set("row"))),
      ),
      complaints(lacksCard ? [say("Type a card's number")] : []),
      h(
        "div.buttons",
        {},
        button(say("Cancel"), closeDialog),
        h("button.button.primary", { type: "submit" }, say("Done")),
      ),
    ),
  );
}
