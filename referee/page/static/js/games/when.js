// The day that tells a game from the others of the same players.

import { day, say } from "../ui/words.js";

/** @param {import("../store/format.js").Game} game */
export function when({ record, started, origin }) {
  const played = new Date(`${record.meta?.played}T12:00`);
  if (!Number.isNaN(played.getTime())) return day(played);
  const date = day(new Date(started));
  return origin ? say("opened {date}", { date }) : date;
}
