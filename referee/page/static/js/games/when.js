// When a game was played.

import { day, say } from "../ui/words.js";

/** @typedef {Pick<import("../store/format.js").Game, "record" | "started" | "origin">} Dated */

/**
 * Returns the day as people read it. A file's game without a date has the day it was opened.
 * @param {Dated} game
 */
export function when(game) {
  const played = playedAt(game);
  return played ? day(played) : say("opened {date}", { date: day(new Date(game.started)) });
}

/**
 * Returns when the game began, or noon if only its day is known, or null if not even that is.
 * @param {Dated} game
 */
export function playedAt({ record, started, origin }) {
  const start = new Date(started);
  const noon = new Date(`${record.meta?.played}T12:00`);
  if (Number.isNaN(noon.getTime())) return origin ? null : start;
  return noon.toDateString() === start.toDateString() ? start : noon;
}

/**
 * Returns the local time as "2026-01-09 19:30:00".
 * @param {Date} date
 */
export function localTime(date) {
  const shifted = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 19).replace("T", " ");
}
