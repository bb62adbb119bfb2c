// One table across the games of all the files that are open, less those that were left out.

import { ask } from "../referee/ask.js";
import { h } from "../ui/dom.js";
import { complaints, notice, panel } from "../ui/parts.js";
import { playerName } from "../ui/players.js";
import { decimal, percent, plural, say } from "../ui/words.js";
import { countedGames, gamesOf } from "./checking.js";
import { warningCount } from "./game.js";

/** @import {Reply} from "../referee/ask.js" */
/** @import {CheckedFile, CheckedGame} from "../referee/types.js" */
/** @import {Check} from "./checking.js" */

/** @typedef {CheckedFile["players"][number] & {opponents_beaten: number | null}} Tally */

/**
 * The last table. It stays, dimmed, until the next has come, so that the page does not jump.
 * @type {{checks: Check[], players: Tally[]} | null}
 */
let shown = null;

/**
 * Whether the files hold enough games for a table.
 * @param {Check[]} checks
 */
export function hasSeveralGames(checks) {
  return checks.flatMap(gamesOf).length > 1;
}

/** @param {Check[]} checks */
export function acrossFiles(checks) {
  const counted = checks.flatMap(countedGames);
  const leftOut = checks.flatMap(gamesOf).length - counted.length;
  /** @type {Reply<{players: Tally[]}>} */
  const { answer, faults = [] } = ask("v1/games/tally", { games: counted.map(resultOf) });
  if (answer) shown = { checks, players: answer.players };
  const players = shown?.checks === checks && faults.length === 0 ? shown.players : [];
  const doubtful = counted.filter((game) => warningCount(game) > 0).length;
  const hint =
    leftOut > 0
      ? plural("{count} game is left out.", "{count} games are left out.", leftOut)
      : say("Untick any game below that should not count.");
  return panel(
    "across-files",
    say("Across the games"),
    complaints(faults.map(({ message }) => message)),
    players.length > 0 && table(players, !answer),
    doubtful > 0 &&
      notice(
        "warning",
        plural(
          "{count} game has a warning; see below.",
          "{count} games have warnings; see below.",
          doubtful,
        ),
      ),
    h("p.hint", { role: "status" }, hint),
  );
}

/**
 * Returns what the referee needs of a game to count it in the table.
 * @param {CheckedGame} game
 */
function resultOf({ players, standings, winners, left, rules, junior }) {
  const isJunior = Boolean(junior || rules.mode);
  return {
    players: [...new Set(players)],
    standings: standings ?? undefined,
    winners: standings ? undefined : winners,
    left: left?.length ? left : undefined,
    game: isJunior ? "junior" : undefined,
    scoring: !isJunior && rules.scoring === "cards" ? "cards" : undefined,
  };
}

/**
 * @param {Tally[]} players
 * @param {boolean} isOutdated
 */
function table(players, isOutdated) {
  const heads = [
    say("Player"),
    say("Games"),
    say("Wins"),
    say("Opponents beaten"),
    say("Average place"),
    say("Average points"),
  ].map((title) => h("th", { scope: "col" }, title));
  return h(
    "div.scroller.across",
    { tabindex: 0, role: "group", "aria-label": say("Across the games"), "aria-busy": isOutdated },
    h("table", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, players.map(row))),
  );
}

/** @param {Tally} tally */
function row({ player, games, wins, opponents_beaten, mean_place, mean_points }) {
  const share = opponents_beaten === null ? "–" : percent(opponents_beaten);
  const means = [mean_place, mean_points].map((mean) => (mean === null ? "–" : decimal(mean)));
  const cells = [games, wins, share, ...means].map((figure) => h("td", {}, figure));
  return h("tr", {}, h("th", { scope: "row" }, playerName(player)), cells);
}
