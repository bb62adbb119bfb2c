// Choosing the rules that a dispute is settled by.

import { resetDispute } from "../round/dispute.js";
import { parsePoints } from "../round/entries.js";
import { tableIsEmpty } from "../round/table.js";
import { gameSwitch, rulesForm } from "../rules/form.js";
import { settingsFrom, wayFrom } from "../rules/settings.js";
import { openCheckedForm } from "../score/checked-form.js";
import { h, withText } from "../ui/dom.js";
import { field } from "../ui/parts.js";
import { say } from "../ui/words.js";

/** @import {Game, Settings} from "../store/format.js" */
/** @import {OpenGame} from "../store/games.js" */

/** @param {OpenGame} dispute */
export function askForRules(dispute) {
  const settings = settingsFrom(dispute.record);
  let playerCount = String(dispute.record.players.length);

  const fields = (/** @type {() => void} */ edited) => {
    const change = (/** @type {(settings: Settings) => void} */ edit) => {
      edit(settings);
      edited();
    };
    const oninput = withText((text) => {
      playerCount = text;
      edited();
    });
    const count = h("input", { inputmode: "numeric", maxlength: 2, value: playerCount, oninput });
    return [
      gameSwitch(settings, change),
      field(say("Number of players"), count),
      rulesForm(settings, change),
    ];
  };

  const propose = () => {
    const count = parsePoints(playerCount) ?? 0;
    if (count < 1) return { problem: say("Type the number of players.") };
    return {
      edit: (/** @type {Game} */ stored) => resetDispute(stored, wayFrom(settings), count),
      undoMessage: !tableIsEmpty(dispute) && say("The table is cleared for the new rules."),
    };
  };
  const form = { title: say("Rules"), fields, submitLabel: say("Done"), propose, playsOn: false };
  openCheckedForm(dispute, form);
}
