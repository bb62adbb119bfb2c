// Adding the plays of a checked BG Stats or BoardGameGeek file to the games kept here.

import { nameKey } from "../store/aliases.js";
import { digest } from "../store/digest.js";
import { addGames, allGames, newGame } from "../store/games.js";
import { remove } from "../store/storage.js";
import { h } from "../ui/dom.js";
import { button, icon } from "../ui/parts.js";
import { redraw } from "../ui/redraw.js";
import { plural, say } from "../ui/words.js";
import { recordOf } from "./opening.js";
import { fetchResults, resultOf } from "./season/results.js";

/** @import {CheckedFile, CheckedGame, GameRecord, Standing} from "../referee/types.js" */
/** @import {Game} from "../store/format.js" */

/** @typedef {{keys: string[], present: number, unscored: number}} Addition */

export const LOG_KINDS = ["bg_stats", "bgg_plays"];

/**
 * What came of the button under each checked file.
 * @type {WeakMap<CheckedFile, Addition | "waiting">}
 */
const additions = new WeakMap();

/**
 * Whether a game was logged in another app. It is finished then, even if it stopped early.
 * @param {Game} game
 */
export function isFromALog({ record }) {
  return LOG_KINDS.includes(String(record.meta?.source));
}

/**
 * Returns the button that adds a file's games, and then what came of it. Null for other files.
 * @param {CheckedFile} file
 * @param {CheckedGame[]} games Those of its games that have not been left out.
 */
export function addToSeason(file, games) {
  if (!LOG_KINDS.includes(file.kind)) return null;
  const addition = additions.get(file);
  const add = async () => {
    additions.set(file, "waiting");
    redraw();
    await fetchResults();
    additions.set(file, addMissing(games, file.kind));
    redraw();
  };
  const undo = () => {
    if (typeof addition === "object") addition.keys.forEach(remove);
    additions.delete(file);
    redraw();
  };
  const label = addition ? say("Waiting for the referee…") : say("Add to my games");
  const isDone = typeof addition === "object";
  return h(
    "div.alerts",
    { role: "status" },
    isDone
      ? outcome(addition, undo)
      : button([icon("plus"), label], add, {
          class: "primary",
          disabled: Boolean(addition) || games.length === 0,
        }),
  );
}

/**
 * @param {Addition} addition
 * @param {() => void} undo
 */
function outcome({ keys, present, unscored }, undo) {
  const sentences = [
    keys.length > 0 && plural("{count} game was added.", "{count} games were added.", keys.length),
    present > 0 &&
      plural("{count} game was here already.", "{count} games were here already.", present),
    unscored > 0 &&
      plural(
        "{count} game was not added, because its scores are uncertain.",
        "{count} games were not added, because their scores are uncertain.",
        unscored,
      ),
  ];
  return h(
    "div.news",
    {},
    h("p", {}, sentences.filter(Boolean).join(" ")),
    h(
      "div.spread",
      {},
      h("a.button.link", { href: "#games" }, say("See the season")),
      keys.length > 0 && button(say("Undo"), undo, { class: "link" }),
    ),
  );
}

/**
 * Stores the plays that are not here yet.
 * @param {CheckedGame[]} plays
 * @param {string} source The kind of their file.
 * @returns {Addition}
 */
function addMissing(plays, source) {
  const stored = storedGames();
  const scored = plays.filter((play) => play.standings?.some(({ score }) => score !== 0));
  // The plays of one day keep the file's order, by starting a millisecond apart.
  const firstStart = Date.now() - scored.length;
  const missing = scored.flatMap((play, index) => {
    const record = logRecord(play, source);
    const origin = digest(record);
    if (stored.take(origin, play)) return [];
    const opened = new Date(`${play.date}T12:00`).getTime() || 0;
    return [newGame(record, { id: origin, origin, started: firstStart + index, opened })];
  });
  return {
    keys: addGames(missing),
    present: scored.length - missing.length,
    unscored: plays.length - scored.length,
  };
}

/**
 * Returns a play's record: with its rounds if they are all known, or else only its totals.
 * @param {CheckedGame} play
 * @param {string} source
 * @returns {GameRecord}
 */
function logRecord(play, source) {
  const isWhole = play.rounds.every(({ penalties }) => !Object.values(penalties).includes(null));
  const record = recordOf({ ...play, as_written: null, rounds: isWhole ? play.rounds : [] });
  return { .../** @type {GameRecord} */ (record), meta: { played: play.date, source } };
}

/**
 * Looks plays up among the stored games. Two apps may spell the names differently, so a play is
 * known by its day and its totals, and by its names only if a day is missing.
 */
function storedGames() {
  const unpaired = allGames().map((game) => ({
    id: game.id,
    ...likeness(game.record.meta?.played, resultOf(game)?.standings),
  }));
  return {
    /**
     * Whether the play is stored. That game is then used up, so a second equal play is added.
     * @param {string} id It finds a game that was added before, and has been corrected since.
     * @param {CheckedGame} play
     */
    take(id, play) {
      const { day, totals, names } = likeness(play.date, play.standings);
      const index = unpaired.findIndex(
        (game) =>
          game.id === id ||
          (game.totals === totals && (day && game.day ? game.day === day : game.names === names)),
      );
      if (index >= 0) unpaired.splice(index, 1);
      return index >= 0;
    },
  };
}

/**
 * @param {unknown} day
 * @param {Standing[] | null | undefined} standings
 */
function likeness(day, standings) {
  const totals = standings?.map(({ score }) => score);
  const names = standings?.map(({ player }) => nameKey(player));
  return { day, totals: String(totals?.sort()), names: String(names?.sort()) };
}
