// Games: the season, saving the game in progress, and going back to the others.

import { hasApi } from "../referee/connection.js";
import { digest } from "../store/digest.js";
import { download } from "../store/files.js";
import { allGames, gameAt, unreadableKeys } from "../store/games.js";
import { isJunior } from "../store/records.js";
import { read, remove } from "../store/storage.js";
import { undoably } from "../store/undo.js";
import { askFirst } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { button, complaints, fileButton, icon, panel } from "../ui/parts.js";
import { redraw } from "../ui/redraw.js";
import { goTo } from "../ui/route.js";
import { plural, say } from "../ui/words.js";
import { amendGame } from "./amend.js";
import { description, reportIfBegun } from "./description.js";
import { exportCsv, fileOutcome, openGames, saveAllGames, saveGame } from "./files.js";
import { keepingHints } from "./keeping.js";
import { resume } from "./opening.js";
import { seasonPanel } from "./season/panel.js";
import { shareButtons } from "./share/buttons.js";
import { bothVersions, takeVersion } from "./versions.js";

/** @import {Difference} from "../store/archive.js" */
/** @import {OpenGame} from "../store/games.js" */
/** @import {Content} from "../ui/dom.js" */

// Each game in a list costs a request to the referee, so lists are shown a page at a time.
const PAGE_LENGTH = 15;
let listed = PAGE_LENGTH;

export function gamesScreen() {
  const games = allGames();
  const [current, ...earlier] = games;
  const unreadable = unreadableKeys();
  const { news, objections = [], differences = [] } = fileOutcome();
  const top = [
    h(
      "div.buttons",
      {},
      button([icon("plus"), say("New game")], () => goTo("new"), { class: "primary" }),
      fileButton(say("Open a game"), openGames),
    ),
    h("div.alerts", { role: "status" }, news && h("p.news", {}, news)),
    complaints(objections),
    differencesPanel(differences),
  ];
  const season = seasonPanel(games);
  const rest = [
    current && currentPanel(current),
    earlier.length > 0 && earlierPanel(earlier),
    unreadable.length > 0 && unreadablePanel(unreadable),
    panel(
      "keeping",
      say("Keeping your games"),
      current && button([icon("save"), say("Save all games")], saveAllGames),
      keepingHints(),
    ),
    h(
      "p.hint.address",
      {},
      say("6 nimmt! is by Wolfgang Kramer, published by AMIGO. This referee is unofficial."),
      hasApi() && [" ", h("a", { href: "docs/" }, "API")],
    ),
  ];
  // A wide screen has the season beside the games.
  const columns = season ? [[...top, season], rest] : [[...top, ...rest]];
  return h(
    "div.columns",
    {},
    columns.map((content) => h("div.column", {}, content)),
  );
}

/** @param {OpenGame} game */
function currentPanel(game) {
  const report = reportIfBegun(game.record);
  const hasCsv = !isJunior(game.record);
  const csvCaveat = say(
    "Points that cannot be right are blank in the CSV. “Save game” keeps them as written.",
  );
  return panel(
    "current",
    say("This game"),
    description(game),
    shareButtons(game, report),
    h(
      "div.buttons",
      {},
      button([icon("save"), say("Save game")], () => saveGame(game)),
      hasCsv && button([icon("save"), say("Export CSV")], () => exportCsv(game)),
    ),
    h(
      "p.hint",
      {},
      say("This saves what is on the sheet, not a round that is still being entered."),
    ),
    hasCsv && report?.isAsWritten && h("p.hint", {}, csvCaveat),
    h(
      "div.spread",
      {},
      button(say("Change names or rules"), () => amendGame(game), { class: "link" }),
      deleteGameButton(game),
    ),
  );
}

/** @param {OpenGame[]} games */
function earlierPanel(games) {
  return panel(
    "earlier",
    say("Earlier games"),
    h("ul.games", {}, games.slice(0, listed).map(earlierItem)),
    games.length > listed && button(say("Show more"), showMore),
  );
}

/** @param {OpenGame} game */
function earlierItem(game) {
  return h(
    "li",
    { key: game.key },
    description(game),
    h(
      "div.buttons",
      {},
      button(say("Resume"), () => resume(game)),
      button(say("Save"), () => saveGame(game)),
      deleteGameButton(game),
    ),
  );
}

/**
 * Lists the games that the opened file has in another version. Those here were kept.
 * @param {Difference[]} differences
 */
function differencesPanel(differences) {
  const open = differences.flatMap(({ key, inFile }) => {
    const here = gameAt(key);
    return here && digest(here.record) !== digest(inFile.record) ? [{ here, inFile }] : [];
  });
  if (open.length === 0) return null;
  const items = open.slice(0, listed).map(({ here, inFile }) =>
    h(
      "li",
      { key: here.key },
      bothVersions(here, inFile),
      button(say("Use the file's version"), () => takeVersion(here, inFile)),
    ),
  );
  return panel(
    "differences",
    plural("{count} game differs in the file", "{count} games differ in the file", open.length),
    h("p.hint", {}, say("Nothing here has been replaced.")),
    h("ul.games", {}, items),
    open.length > listed && button(say("Show more"), showMore),
  );
}

function showMore() {
  listed += PAGE_LENGTH;
  redraw();
}

/** @param {OpenGame} game */
function deleteGameButton(game) {
  return deleteButton(game.key, say("Delete this game?"), () => description(game));
}

/**
 * @param {string} key
 * @param {string} question
 * @param {string | (() => Content)} detail
 */
function deleteButton(key, question, detail) {
  const act = () => undoably(key, say("Deleted."), () => remove(key));
  const ask = () => askFirst(question, detail, [say("Delete"), act, "danger"]);
  return button(say("Delete"), ask, { class: "link danger" });
}

/** @param {string[]} keys */
function unreadablePanel(keys) {
  const items = keys.map((key) =>
    h(
      "li",
      { key },
      h("code", {}, key),
      h(
        "div.buttons",
        {},
        button(say("Download"), () => download(`${key}.txt`, new Blob([read(key) ?? ""]))),
        deleteButton(
          key,
          say("Delete this data?"),
          say("It may be a game that a newer version of this page can read."),
        ),
      ),
    ),
  );
  return panel(
    "unreadable",
    say("Data that cannot be read"),
    h(
      "p.hint",
      {},
      say("It is damaged, or from a newer version of this page. It has not been changed."),
    ),
    h("ul.games", {}, items),
  );
}
