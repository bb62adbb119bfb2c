// The season: a table of the people who play, across their games.

import { h } from "../../ui/dom.js";
import { button, complaints, notice, panel } from "../../ui/parts.js";
import { playerName } from "../../ui/players.js";
import { redraw } from "../../ui/redraw.js";
import { decimal, percent, plural, say } from "../../ui/words.js";
import { resume } from "../opening.js";
import { openPerson } from "./person.js";
import { fetchResults, resultOf } from "./results.js";
import { narrowingControls, playedGames, select, unfinishedSwitch } from "./selection.js";
import { tally } from "./tally.js";

/** @import {OpenGame} from "../../store/games.js" */
/** @import {SeasonTable, Tally} from "./tally.js" */

const FIRST_ROWS = 12;
let showsEveryone = false;

/**
 * The last table drawn. It stays, dimmed, while the next is on its way, so the page does not jump.
 * @type {SeasonTable | undefined}
 */
let lastTable;

/**
 * Returns the panel, or null if nobody has played yet.
 * @param {OpenGame[]} allGames
 */
export function seasonPanel(allGames) {
  const games = playedGames(allGames);
  if (games.length === 0) return null;
  const known = games.filter(resultOf).length;
  if (known < games.length) void fetchResults();
  return panel(
    "season",
    say("The season"),
    narrowingControls(games),
    known < games.length ? progress(known, games.length) : figures(games),
  );
}

/**
 * @param {number} known
 * @param {number} count
 */
function progress(known, count) {
  return h("label.adding-up", {}, say("Adding up"), h("progress", { max: count, value: known }));
}

/** @param {OpenGame[]} games */
function figures(games) {
  const { counted, unfinished, unscored } = select(games);
  const { answer, faults = [] } = counted.length > 0 ? tally(counted) : {};
  lastTable = answer ?? lastTable;
  const shown = counted.length > 0 && faults.length === 0 && lastTable;
  const hasSeveralUnits = new Set(counted.map(unitOf)).size > 1;
  const hints = [
    counted.length === 0
      ? say("There is no finished game to show here.")
      : plural(
          "{count} game, ranked by the share of opponents beaten. Tap a name for more.",
          "{count} games, ranked by the share of opponents beaten. Tap a name for more.",
          counted.length,
        ),
    hasSeveralUnits && say("The average points leave out games that are scored in another way."),
  ];
  return [
    complaints(faults.map(({ message }) => message)),
    shown && table(shown, Boolean(answer)),
    shown && shown.players.length > FIRST_ROWS && !showsEveryone && showEveryoneButton(),
    h("p.hint", { role: "status" }, hints.filter(Boolean).join(" ")),
    unfinished > 0 && unfinishedSwitch(unfinished),
    unscoredNotice(unscored),
  ];
}

/** @param {OpenGame[]} games Those whose totals the referee cannot tell, oldest first. */
function unscoredNotice(games) {
  const latest = games.at(-1);
  if (!latest) return null;
  const text = plural(
    "{count} game is left out until its points are corrected.",
    "{count} games are left out until their points are corrected.",
    games.length,
  );
  const label = games.length === 1 ? say("Go to it") : say("Go to the latest");
  return notice(
    "warning",
    h("p", {}, text),
    button(label, () => resume(latest), { class: "link" }),
  );
}

/** @param {OpenGame} game */
function unitOf({ record }) {
  return record.game === "junior" ? "junior" : (record.rules?.scoring ?? "bullheads");
}

function showEveryoneButton() {
  const showEveryone = () => {
    showsEveryone = true;
    redraw();
  };
  return button(say("Show more"), showEveryone);
}

/**
 * @param {SeasonTable} season
 * @param {boolean} isCurrent
 */
function table({ players, unit }, isCurrent) {
  const mean = unit === "bullheads" ? say("Average points") : say("Average cards");
  const titles = [say("Player"), say("Games"), say("Wins"), say("Beaten"), mean];
  const head = titles.map((title) => h("th", { scope: "col" }, title));
  const rows = (showsEveryone ? players : players.slice(0, FIRST_ROWS)).map(row);
  return h(
    "div.scroller",
    { "aria-busy": !isCurrent },
    h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows)),
  );
}

/** @param {Tally} tally */
function row({ player, games, wins, opponents_beaten: share, mean_points: mean }) {
  const bar = h("span.bar", { "--share": share ?? 0 });
  const onclick = () => openPerson(player);
  return h(
    "tr",
    { key: player },
    h("th", { scope: "row" }, h("button", { type: "button", onclick }, playerName(player), bar)),
    h("td", {}, games),
    h("td", {}, wins),
    h("td", {}, h("b", {}, share === null ? "–" : percent(share))),
    h("td", {}, mean === null ? "–" : decimal(mean)),
  );
}
