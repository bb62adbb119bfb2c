// Games: saving the one in progress, and going back to the others.

import { hasApi } from "../referee/connection.js";
import { audit } from "../referee/questions.js";
import { withTotals } from "../round/report.js";
import { gameName } from "../rules/terms.js";
import { asWrittenHint, headline } from "../score/standings.js";
import { download } from "../store/files.js";
import { allGames, resumeGame, unreadableKeys } from "../store/games.js";
import { isJunior } from "../store/records.js";
import { read, remove } from "../store/storage.js";
import { undoably } from "../store/undo.js";
import { askFirst } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { button, complaints, fileButton, icon, panel } from "../ui/parts.js";
import { redraw } from "../ui/redraw.js";
import { goTo } from "../ui/route.js";
import { listing, plural, say } from "../ui/words.js";
import { amendGame } from "./amend.js";
import { exportCsv, fileOutcome, openGames, saveAllGames, saveGame } from "./files.js";
import { keepingHints } from "./keeping.js";
import { when } from "./when.js";

/** @import {OpenGame} from "../store/games.js" */

// Each game listed is a question to the referee.
const PAGE = 15;
let listed = PAGE;

export function gamesScreen() {
  const [current, ...earlier] = allGames();
  const unreadable = unreadableKeys();
  const { news, objections = [] } = fileOutcome();
  return h(
    "div.narrow",
    {},
    h(
      "div.buttons",
      {},
      button([icon("plus"), say("New game")], () => goTo("new"), { class: "primary" }),
      fileButton(say("Open a game"), openGames),
    ),
    h("div.alerts", { role: "status" }, news && h("p.news", {}, news)),
    complaints(objections),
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
  );
}

/** @param {OpenGame} game */
function currentPanel(game) {
  return panel(
    "current",
    say("This game"),
    description(game),
    h(
      "div.buttons",
      {},
      button([icon("save"), say("Save game")], () => saveGame(game)),
      !isJunior(game.record) && button([icon("save"), say("Export CSV")], () => exportCsv(game)),
    ),
    h(
      "p.hint",
      {},
      say("This saves what is on the sheet, not a round that is still being entered."),
    ),
    h(
      "div.spread",
      {},
      button(say("Change names or rules"), () => amendGame(game), { class: "link" }),
      deleteButton(game.key, say("Delete this game?"), listing(game.record.players)),
    ),
  );
}

/** @param {OpenGame[]} games */
function earlierPanel(games) {
  const showMore = () => {
    listed += PAGE;
    redraw();
  };
  return panel(
    "earlier",
    say("Earlier games"),
    h("ul.games", {}, games.slice(0, listed).map(item)),
    games.length > listed && button(say("Show more"), showMore),
  );
}

/** @param {OpenGame} game */
function item(game) {
  const resume = () => {
    resumeGame(game);
    goTo("score");
  };
  return h(
    "li",
    { key: game.key },
    description(game),
    h(
      "div.buttons",
      {},
      button(say("Resume"), resume),
      button(say("Save"), () => saveGame(game)),
      deleteButton(game.key, say("Delete this game?"), listing(game.record.players)),
    ),
  );
}

/** @param {OpenGame} game */
function description(game) {
  const { record } = game;
  const { answer } = audit(record);
  const report = answer && record.rounds.length > 0 ? withTotals(answer) : undefined;
  const totals = report?.standings?.map(({ player, score }) => `${player}\u00a0${score}`);
  const title = record.meta?.title;
  const facts = [
    typeof title === "string" && title,
    when(game),
    gameName(record),
    !isJunior(record) && plural("{count} round", "{count} rounds", record.rounds.length),
  ];
  return h(
    "div",
    {},
    report && h("p", {}, h("b", {}, headline(report))),
    h("p", {}, totals?.join(" · ") ?? listing(record.players)),
    report?.isAsWritten && asWrittenHint(),
    h("p.hint", {}, facts.filter(Boolean).join(" · ")),
  );
}

/**
 * @param {string} key
 * @param {string} question
 * @param {string} detail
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
          say("It may be a game that a newer release can read."),
        ),
      ),
    ),
  );
  return panel(
    "unreadable",
    say("Data that cannot be read"),
    h("p.hint", {}, say("It is damaged, or from a newer release. It stays untouched.")),
    h("ul.games", {}, items),
  );
}
