// One person's season, in a dialog: their results over time, and against each of the others.

import { allGames } from "../../store/games.js";
import { closeDialog, dialogTitle, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { button, complaints } from "../../ui/parts.js";
import { playerName } from "../../ui/players.js";
import { plural, say } from "../../ui/words.js";
import { historyChart } from "./chart.js";
import { mergingForm } from "./merging.js";
import { resultOf } from "./results.js";
import { playedGames, select } from "./selection.js";
import { tally } from "./tally.js";

/** @import {Game} from "../../store/format.js" */
/** @import {HeadToHead, SeasonTable} from "./tally.js" */

/** @param {string} player */
export function openPerson(player) {
  const merging = mergingForm(player);
  openDialog(() => {
    const games = playedGames(allGames()).filter(resultOf);
    const { counted } = select(games);
    const { answer, faults = [] } = tally(counted, player);
    return h(
      "div.dialog-body.person",
      {},
      dialogTitle(playerName(player)),
      complaints(faults.map(({ message }) => message)),
      answer ? figures(answer, counted) : h("p.hint", {}, say("Adding up")),
      merging(games),
      button(say("Close"), closeDialog),
    );
  });
}

/**
 * @param {SeasonTable} season
 * @param {Game[]} games The games that it was made from.
 */
function figures({ players, history }, games) {
  const own = players.find(({ player }) => player === history?.player);
  if (!own || !history) return null;
  const counts = [
    plural("{count} game", "{count} games", own.games),
    plural("{count} win", "{count} wins", own.wins),
  ];
  return [
    h("p.counts", {}, counts.join(" · ")),
    h("h3", {}, say("Opponents beaten")),
    historyChart(history.results, games),
    h("p.hint", {}, say("Each dot is one game, and the line shows all the games up to that one.")),
    h("h3", { id: "against-title" }, say("Against the others")),
    recordTable(history.opponents),
  ];
}

/** @param {HeadToHead[]} opponents */
function recordTable(opponents) {
  const titles = [say("Opponent"), say("Ahead"), say("Level"), say("Behind")];
  const head = titles.map((title) => h("th", { scope: "col" }, title));
  const rows = opponents.map(({ player, games, ahead, level, behind }) => {
    const bar = h("span.duel", { "--ahead": ahead / games, "--behind": behind / games });
    const cells = [ahead, level, behind].map((count) => h("td", {}, count));
    return h("tr", { key: player }, h("th", { scope: "row" }, playerName(player), bar), cells);
  });
  return h(
    "div.scroller",
    { tabindex: 0, role: "group", "aria-labelledby": "against-title" },
    h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows)),
  );
}
