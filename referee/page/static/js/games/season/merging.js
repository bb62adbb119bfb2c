// Making one person of two spellings, and parting them again.

import { addAliases, allAliases, isSameName, removeAlias } from "../../store/aliases.js";
import { h } from "../../ui/dom.js";
import { button, field, menu } from "../../ui/parts.js";
import { redraw } from "../../ui/redraw.js";
import { say } from "../../ui/words.js";
import { tally } from "./tally.js";

/** @import {Alias} from "../../store/aliases.js" */
/** @import {Game} from "../../store/format.js" */

/**
 * Returns a view of the spellings merged into this player, with a way to merge another.
 * @param {string} player
 */
export function mergingForm(player) {
  let chosen = "";
  const choose = (/** @type {string} */ name) => {
    chosen = name;
    redraw();
  };
  const merge = () => {
    addAliases([{ name: chosen, player }]);
    choose("");
  };
  return (/** @type {Game[]} */ games) => {
    /** @type {[string, string][]} */
    const options = neverMet(player, games).map((name) => [name, name]);
    const merged = allAliases().filter((alias) => isSameName(alias.player, player));
    const control = menu([["", "–"], ...options], chosen, choose);
    return [
      h("div.alerts", { role: "status" }, merged.map(mergedLine)),
      options.length > 0 &&
        h(
          "div.merging",
          {},
          field(say("Is {player} also here under another name?", { player }), control),
          button(say("Merge"), merge, { disabled: !chosen }),
        ),
    ];
  };
}

/**
 * Returns the people who could be this player, because they never sat at one table with them.
 * @param {string} player
 * @param {Game[]} games
 */
function neverMet(player, games) {
  const { players = [], history } = tally(games, player).answer ?? {};
  const met = new Set([history?.player, ...(history?.opponents ?? []).map((one) => one.player)]);
  return players
    .map((one) => one.player)
    .filter((name) => !met.has(name))
    .sort((one, other) => one.localeCompare(other));
}

/** @param {Alias} alias */
function mergedLine(alias) {
  return h(
    "div.spread",
    { key: alias.name },
    h("p", {}, say("{name} counts as {player}.", alias)),
    button(say("Separate them"), () => removeAlias(alias), { class: "link" }),
  );
}
