// The link that hands a play to the app BG Stats.

import { nameKey, usualName } from "../../store/aliases.js";
import { isJunior } from "../../store/records.js";
import { localTime, playedAt } from "../when.js";

/** @import {GameRecord, Report} from "../../referee/types.js" */
/** @import {Game} from "../../store/format.js" */

const ADDRESS = "https://app.bgstatsapp.com/createPlay.html";

/**
 * The app remembers which of its games and players each id stands for, so ids must not change from
 * play to play. It reads the date as local time, and needs `winner` for every player.
 * @param {Game} game
 * @param {Report} report
 */
export function bgStatsLink(game, { standings, rules }) {
  const ranking = standings ?? [];
  const ids = playerIds(ranking.map(({ player }) => player));
  const play = {
    sourceName: "referee for 6 nimmt!",
    sourcePlayId: game.id,
    playDate: localTime(playedAt(game) ?? new Date(game.started)),
    game: { ...boxOf(game.record), highestWins: rules.winner === "most", noPoints: false },
    players: ranking.map(({ player, score, place }, index) => ({
      name: player,
      sourcePlayerId: ids[index],
      score,
      rank: place,
      winner: place === 1,
    })),
  };
  return `${ADDRESS}?data=${encodeURIComponent(JSON.stringify(play))}`;
}

/**
 * Returns an id for each name that is the same in all its spellings, unless two here would share it.
 * @param {string[]} names
 */
function playerIds(names) {
  const ids = names.map((name) => nameKey(usualName(name)));
  return ids.map((id, index) => (ids.indexOf(id) === ids.lastIndexOf(id) ? id : names[index]));
}

/**
 * Returns the box that a game is logged under, with its id at BoardGameGeek where we know it.
 * @param {GameRecord} record
 */
function boxOf(record) {
  if (isJunior(record)) return { name: "6 nimmt! Junior", sourceGameId: "junior", bggId: 40958 };
  if (record.rules?.variants?.includes("x_nimmt")) {
    return { name: "X nimmt!", sourceGameId: "x_nimmt" };
  }
  return { name: "6 nimmt!", sourceGameId: "classic", bggId: 432 };
}
