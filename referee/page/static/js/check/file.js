// What the referee makes of one file: its notes, and a report on each game in it.

import { addToSeason, LOG_KINDS } from "../games/logs.js";
import { objection } from "../rules/settings.js";
import { located } from "../rules/terms.js";
import { h } from "../ui/dom.js";
import { bringIntoView, button, complaints, field, menu, notice } from "../ui/parts.js";
import { redraw } from "../ui/redraw.js";
import { say } from "../ui/words.js";
import {
  countedGames,
  gamesOf,
  isCounted,
  notationOf,
  setCounted,
  setNotation,
  tryAgain,
} from "./checking.js";
import { gameLabel, gameReport, verdict, warningCount } from "./game.js";

/** @import {CheckedGame} from "../referee/types.js" */
/** @import {OpenedFile} from "../store/files.js" */
/** @import {Check} from "./checking.js" */

// Past this many in one file, a game with a warning is still amber, but stays folded.
const MAX_UNFOLDED_WARNINGS = 50;

/**
 * A file may hold thousands of games, so a game's report is drawn only once it is unfolded.
 * @type {WeakSet<CheckedGame>}
 */
const unfolded = new WeakSet();

/**
 * @param {Check} check
 * @param {{isAlone: boolean, hasTable: boolean}} context Whether it is the only file, and whether
 *   there is a table across games that its games can be left out of.
 */
export function fileReport(check, { isAlone, hasTable }) {
  const { file, reply } = check;
  const { answer, faults = [], failed } = reply;
  const refusals = faults.map((fault) => (file.json ? located(fault) : objection(fault)));
  const isWaiting = !answer && !file.refusal && faults.length === 0;
  // A log says of each play which way its scores count.
  const hasNotation =
    notationOf(file) ||
    (answer && !LOG_KINDS.includes(answer.kind) && answer.games.some(({ record }) => !record));
  const [first, ...others] = gamesOf(check);
  const isOnlyGame = isAlone && others.length === 0;
  return h(
    "section.panel.checked",
    { key: file.bytes },
    h("h2", {}, h("bdi", {}, file.name)),
    complaints(file.refusal ? [file.refusal] : refusals),
    failed && button(say("Try again"), () => tryAgain(check)),
    h("div.alerts", { role: "status" }, isWaiting && h("p.hint", {}, say("Checking…"))),
    answer?.notes.map(({ message }) => notice("warning", message)),
    answer && addToSeason(answer, countedGames(check)),
    first && (isOnlyGame ? onlyGame(first, file) : foldedGames(check, hasTable)),
    hasNotation && notationMenu(file),
  );
}

/**
 * @param {CheckedGame} game
 * @param {OpenedFile} file
 */
function onlyGame(game, file) {
  return [
    h("div", { role: "status", mounted: bringIntoView }, verdict(game, false)),
    ...gameReport(game, file),
  ];
}

/**
 * Lists the games as folds. Those with a warning start unfolded, so that the reason is seen.
 * @param {Check} check
 * @param {boolean} hasTable
 */
function foldedGames(check, hasTable) {
  const games = gamesOf(check);
  const warned = games.filter((game) => warningCount(game) > 0).slice(0, MAX_UNFOLDED_WARNINGS);
  // If no worksheet has several games, each game's own checkbox does for its worksheet.
  const listsWorksheets =
    hasTable && new Set(games.map((game) => game.worksheet)).size < games.length;
  const lines = games.flatMap((game, index) => {
    const startsWorksheet = game.worksheet && game.worksheet !== games[index - 1]?.worksheet;
    const label = games.length > 1 ? gameLabel(game) : check.file.name;
    const tick = hasTable && countedBox(check, [game], label);
    const folded = fold(check, game, warned.includes(game));
    return [
      listsWorksheets && startsWorksheet && worksheetLine(check, game.worksheet ?? ""),
      h("div.game-line", { key: game }, tick && h("label.tick", {}, tick), folded),
    ];
  });
  return h("div.folds", {}, lines);
}

/**
 * @param {Check} check
 * @param {CheckedGame} game
 * @param {boolean} startsOpen
 */
function fold(check, game, startsOpen) {
  const ontoggle = () => {
    if (startsOpen) return;
    unfolded.add(game);
    redraw();
  };
  return h(
    "details",
    { open: startsOpen, ontoggle },
    h("summary", {}, verdict(game, gamesOf(check).length > 1)),
    (startsOpen || unfolded.has(game)) && h("div.column", {}, gameReport(game, check.file)),
  );
}

/**
 * A worksheet's name, with a checkbox for all its games.
 * @param {Check} check
 * @param {string} name
 */
function worksheetLine(check, name) {
  const games = gamesOf(check).filter(({ worksheet }) => worksheet === name);
  const title = say("Sheet “{name}”", { name });
  const box = countedBox(check, games, title);
  return h("label.worksheet-line", { key: name }, box, title);
}

/**
 * A checkbox that says whether these games count in the table.
 * @param {Check} check
 * @param {CheckedGame[]} games
 * @param {string} label
 */
function countedBox(check, games, label) {
  const checked = games.some((game) => isCounted(check, game));
  return h("input", {
    type: "checkbox",
    checked,
    "aria-label": say("{games}: include in the table", { games: label }),
    onchange: () => setCounted(check, games, !checked),
  });
}

/** @param {OpenedFile} file */
function notationMenu(file) {
  const control = menu(
    [
      ["", say("not known: let the referee decide")],
      ["per_round", say("points per round")],
      ["running", say("running totals")],
      ["countdown", say("counting down")],
      ["totals", say("final totals")],
    ],
    notationOf(file) ?? "",
    (notation) => setNotation(file, notation || null),
  );
  return field(say("The numbers are"), control);
}
