// The names of earlier games, offered when a new one is set up.

import { allAliases, isSameName, nameKey, usualName } from "../store/aliases.js";
import { allGames } from "../store/games.js";
import { hasNames } from "../store/records.js";
import { h } from "../ui/dom.js";
import { playerName } from "../ui/players.js";
import { say } from "../ui/words.js";

const MAX_CHIPS = 12;
const RECENT_GAMES = 100;

/**
 * A tap on a chip puts that name in the first free seat, and a second tap takes it out again.
 * @param {string[]} names The form's name fields, some of which may be empty.
 * @param {number} maxPlayers
 * @param {(edit: (names: string[]) => void) => void} changeNames
 */
export function nameChips(names, maxPlayers, changeNames) {
  const isFull = names.length >= maxPlayers && names.every((name) => name.trim());
  const chips = usualPlayers().map((name) => {
    const checked = names.some((seated) => isSameName(seated, name));
    const onchange = () => changeNames((seats) => toggle(seats, name));
    const box = { type: "checkbox", checked, disabled: isFull && !checked, onchange };
    return h("label", { key: name }, h("input", box), playerName(name));
  });
  if (chips.length === 0) return null;
  return h("fieldset.chips.names", {}, h("legend", {}, say("Played before")), chips);
}

/**
 * @param {string[]} seats
 * @param {string} name
 */
function toggle(seats, name) {
  const own = seats.findIndex((seated) => isSameName(seated, name));
  const free = seats.findIndex((seated) => !seated.trim());
  if (own >= 0) seats[own] = "";
  else if (free >= 0) seats[free] = name;
  else seats.push(name);
}

/** Returns the people who have played most often lately, each in their latest spelling. */
function usualPlayers() {
  const aliases = allAliases();
  const records = allGames().map(({ record }) => record);
  /** @type {Map<string, {name: string, games: number}>} */
  const people = new Map();
  for (const { players } of records.filter(hasNames).slice(0, RECENT_GAMES)) {
    for (const name of players.map((player) => usualName(player, aliases))) {
      const person = people.get(nameKey(name)) ?? { name, games: 0 };
      person.games += 1;
      people.set(nameKey(name), person);
    }
  }
  return [...people.values()]
    .sort((one, other) => other.games - one.games)
    .slice(0, MAX_CHIPS)
    .map(({ name }) => name);
}
