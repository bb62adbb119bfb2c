// Which games the season is made of, and the controls that narrow them down.

import { gameName } from "../../rules/terms.js";
import { hasNames } from "../../store/records.js";
import { note, noted } from "../../store/storage.js";
import { h } from "../../ui/dom.js";
import { menu, switcher } from "../../ui/parts.js";
import { plural, say } from "../../ui/words.js";
import { hasBegun } from "../description.js";
import { isFromALog } from "../logs.js";
import { playedAt } from "../when.js";
import { resultOf } from "./results.js";

/** @import {GameRecord} from "../../referee/types.js" */
/** @import {OpenGame} from "../../store/games.js" */

/**
 * @typedef {object} Narrowing
 * @property {"all" | "year" | "tonight"} period
 * @property {string} way A `wayOf`, or empty for every game.
 * @property {boolean} withUnfinished
 */

// An evening may go on past midnight, and is still "tonight" until this hour.
const DAYBREAK_HOUR = 6;

/**
 * Returns the games that have points and named players, oldest first.
 * @param {OpenGame[]} games
 */
export function playedGames(games) {
  return games
    .filter(({ record }) => hasBegun(record) && hasNames(record))
    .map((game) => ({ game, moment: playedAt(game)?.getTime() ?? 0 }))
    .sort((one, other) => one.moment - other.moment || one.game.started - other.game.started)
    .map(({ game }) => game);
}

/**
 * Narrows the games as the controls say, and tells which of them cannot be counted.
 * @param {OpenGame[]} games From `playedGames`, each with its result known.
 */
export function select(games) {
  const { period, way, withUnfinished } = narrowing(games);
  const start = startOf(period);
  const chosen = games.filter(
    (game) =>
      (!way || wayOf(game.record) === way) && (!start || (playedAt(game) ?? new Date(0)) >= start),
  );
  const scored = chosen.filter((game) => resultOf(game)?.standings);
  const finished = scored.filter((game) => resultOf(game)?.isOver || isFromALog(game));
  return {
    counted: withUnfinished ? scored : finished,
    unfinished: scored.length - finished.length,
    unscored: chosen.filter((game) => !resultOf(game)?.standings),
  };
}

/** @param {OpenGame[]} games From `playedGames`. */
export function narrowingControls(games) {
  const { period, way } = narrowing(games);
  /** @type {[Narrowing["period"], string][]} */
  const periods = [
    ["tonight", say("Tonight")],
    ["year", say("This year")],
    ["all", say("All time")],
  ];
  const records = new Map(games.map(({ record }) => [wayOf(record), record]));
  /** @type {[string, string][]} */
  const ways = [...records].map(([id, record]) => [id, gameName(record)]);
  const chooseWay = (/** @type {string} */ chosen) => narrow({ way: chosen });
  return h(
    "div.narrowing",
    {},
    switcher(say("Period"), periods, period, (chosen) => narrow({ period: chosen })),
    ways.length > 1 &&
      menu([["", say("Every way to play")], ...ways], way, chooseWay, {
        "aria-label": say("Way to play"),
      }),
  );
}

/** @param {number} count How many games are unfinished. */
export function unfinishedSwitch(count) {
  const checked = Boolean(noted("season")?.withUnfinished);
  const onchange = () => narrow({ withUnfinished: !checked });
  return h(
    "label.tick-box",
    {},
    h("input", { type: "checkbox", checked, onchange }),
    plural("Include {count} unfinished game", "Include {count} unfinished games", count),
  );
}

/**
 * Returns what this tab has chosen. A way to play whose last game has gone is no longer chosen.
 * @param {OpenGame[]} games
 * @returns {Narrowing}
 */
function narrowing(games) {
  const chosen = { period: "all", withUnfinished: false, ...noted("season") };
  const isPlayed = games.some(({ record }) => wayOf(record) === chosen.way);
  return { ...chosen, way: isPlayed ? chosen.way : "" };
}

/** @param {Partial<Narrowing>} change */
function narrow(change) {
  note("season", { ...noted("season"), ...change });
}

/**
 * Returns an id for the variants or the Junior mode of a game. House settings make no difference.
 * @param {GameRecord} record
 */
function wayOf({ game, rules }) {
  if (game === "junior") return `junior ${rules?.mode ?? "basic"}`;
  return ["classic", ...[...(rules?.variants ?? [])].sort()].join(" ");
}

/** @param {Narrowing["period"]} period */
function startOf(period) {
  const now = new Date();
  if (period === "all") return null;
  if (period === "year") return new Date(now.getFullYear(), 0, 1);
  const day = now.getHours() < DAYBREAK_HOUR ? now.getDate() - 1 : now.getDate();
  return new Date(now.getFullYear(), now.getMonth(), day, DAYBREAK_HOUR);
}
