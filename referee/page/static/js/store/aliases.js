// The spellings that have been merged into one person. The games themselves keep their names.

import { listOf, shape, text } from "./shapes.js";
import { Shelf } from "./shelf.js";

/**
 * Says that `name` is another spelling of `player`.
 * @typedef {{name: string, player: string}} Alias
 * @typedef {{version: 1, aliases: Alias[]}} StoredAliases
 */

// The referee would refuse the whole season for one alias that is no name.
const isName = (/** @type {any} */ value) => text(value) && /^\P{Cc}{1,40}$/u.test(value);
export const isAliasList = listOf(shape({ name: isName, player: isName }));
const isStored = shape({ version: (value) => value === 1, aliases: isAliasList });

/** @type {Shelf<StoredAliases>} */
export const aliasShelf = new Shelf("aliases", (stored) => (isStored(stored) ? stored : null));

/** Returns the aliases, oldest first. */
export function allAliases() {
  return aliasShelf.readable().flatMap(({ value }) => value.aliases);
}

/**
 * Stores the aliases that join two names which are not one person yet.
 * @param {Alias[]} aliases
 */
export function addAliases(aliases) {
  for (const { name, player } of aliases) {
    if (isSameName(usualName(name), usualName(player))) continue;
    const [latest] = aliasShelf.readable().slice(-1);
    if (latest) aliasShelf.change(latest.key, (stored) => stored.aliases.push({ name, player }));
    else aliasShelf.add({ version: 1, aliases: [{ name, player }] });
  }
}

/** @param {Alias} alias */
export function removeAlias({ name, player }) {
  for (const { key } of aliasShelf.readable()) {
    aliasShelf.change(key, (stored) => {
      stored.aliases = stored.aliases.filter((one) => one.name !== name || one.player !== player);
    });
  }
}

/**
 * Returns the spelling that a name has been merged into, or else the name.
 * @param {string} name
 * @param {Alias[]} [aliases]
 */
export function usualName(name, aliases = allAliases()) {
  let usual = name;
  for (const alias of aliases) {
    if (isSameName(alias.name, usual)) usual = alias.player;
  }
  return usual;
}

/**
 * Returns what a name shares with those that differ from it only in case or spaces.
 * @param {string} name
 */
export function nameKey(name) {
  return name.normalize("NFKC").toLowerCase().replace(/\s/g, "");
}

/**
 * @param {string} one
 * @param {string} other
 */
export function isSameName(one, other) {
  return nameKey(one) === nameKey(other);
}
