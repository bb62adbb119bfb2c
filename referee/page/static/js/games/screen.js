// Games: saving the one in progress, and going back to the others.

import { checkRecord, sheetAsCsv } from "../referee/questions.js";
import { download, readGameFile } from "../store/files.js";
import { allGames, openRecord, resumeGame, unreadableKeys } from "../store/games.js";
import { read, remove } from "../store/storage.js";
import { confirmFirst } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { button, complaints, fileButton, icon, panel } from "../ui/parts.js";
import { redraw } from "../ui/redraw.js";
import { goTo } from "../ui/route.js";
import { rulesSummary } from "../ui/rules-form.js";
import { count, listing, located } from "../ui/words.js";
import { addressHint } from "./address.js";
import { amendGame } from "./amend.js";

/** @import {OpenGame} from "../store/games.js" */

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @type {string[]} */
let objections = [];
addEventListener("hashchange", () => object([]));

export function gamesScreen() {
  const [current, ...earlier] = allGames();
  const unreadable = unreadableKeys();
  return h(
    "div.narrow",
    {},
    h(
      "div.buttons",
      {},
      button([icon("plus"), "New game"], () => goTo("new"), { class: "primary" }),
      fileButton("Open a game", openFile),
    ),
    complaints(objections),
    current && currentPanel(current),
    earlier.length > 0 && panel("earlier", "Earlier games", h("ul.games", {}, earlier.map(item))),
    unreadable.length > 0 && unreadablePanel(unreadable),
    addressHint(),
    h(
      "p.hint.address",
      {},
      "6 nimmt! is by Wolfgang Kramer, published by AMIGO. This referee is unofficial, and has an ",
      h("a", { href: "docs/" }, "API"),
      ".",
    ),
  );
}

/** @param {string[]} messages */
function object(messages) {
  objections = messages;
  redraw();
}

/** @param {OpenGame} game */
function currentPanel(game) {
  return panel(
    "current",
    "This game",
    description(game),
    h(
      "div.buttons",
      {},
      button([icon("save"), "Save game"], () => save(game)),
      button([icon("save"), "Export CSV"], () => exportCsv(game)),
    ),
    h("p.hint", {}, "Both hold the rounds on the sheet, not one that is still being entered."),
    h(
      "div.spread",
      {},
      button("Change names or rules", () => amendGame(game), { class: "link" }),
      button("Delete", () => confirmDelete(game), { class: "link danger" }),
    ),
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
      button("Resume", resume),
      button("Save", () => save(game)),
      button("Delete", () => confirmDelete(game), { class: "link danger" }),
    ),
  );
}

/** @param {OpenGame} game */
function description({ record, started }) {
  const title = record.meta?.title;
  const facts = [
    typeof title === "string" && title,
    WHEN.format(started),
    rulesSummary(record.rules),
    count(record.rounds.length, "round"),
  ];
  return h(
    "div",
    {},
    h("p", {}, h("b", {}, listing(record.players))),
    h("p.hint", {}, facts.filter(Boolean).join(" · ")),
  );
}

/** @param {OpenGame} game */
function confirmDelete({ key, record }) {
  const words = {
    question: "Delete this game?",
    detail: `The game of ${listing(record.players)} is gone for good, unless you saved it.`,
    verb: "Delete",
  };
  confirmFirst(words, () => remove(key));
}

/** @param {string[]} keys */
function unreadablePanel(keys) {
  const words = {
    question: "Delete this data?",
    detail: "It may be a game that a newer release can read. It is gone for good.",
    verb: "Delete",
  };
  const items = keys.map((key) =>
    h(
      "li",
      { key },
      h("code", {}, key),
      h(
        "div.buttons",
        {},
        button("Download", () => download(`${key}.txt`, new Blob([read(key) ?? ""]))),
        button("Delete", () => confirmFirst(words, () => remove(key)), { class: "link danger" }),
      ),
    ),
  );
  return panel(
    "unreadable",
    "Data that cannot be read",
    h("p.hint", {}, "It is damaged, or from a newer release of the referee. It stays untouched."),
    h("ul.games", {}, items),
  );
}

/** @param {OpenGame} game */
function fileName({ started }) {
  const local = new Date(started - new Date(started).getTimezoneOffset() * 60_000);
  return `6-nimmt-${local.toISOString().slice(0, 16).replace("T", "-").replace(":", "")}`;
}

/** @param {OpenGame} game */
function save(game) {
  const text = `${JSON.stringify(game.record, null, 2)}\n`;
  download(`${fileName(game)}.json`, new Blob([text], { type: "application/json" }));
}

/** @param {OpenGame} game */
async function exportCsv(game) {
  const { answer, faults = [] } = await sheetAsCsv(game.record);
  if (answer) download(`${fileName(game)}.csv`, answer);
  object(faults.map(({ message }) => message));
}

/** @param {File} chosen */
async function openFile(chosen) {
  const { bytes, isRecord, record, refusal } = await readGameFile(chosen);
  if (refusal) return object([refusal]);
  if (!isRecord || record?.game === "junior") {
    return object(["This is no saved number game. Sheets and Junior open under Check a game."]);
  }
  const { faults = [] } = await checkRecord(bytes);
  if (faults.length > 0 || !record) {
    return object([`${chosen.name} cannot be opened.`, ...faults.map(located)]);
  }
  openRecord(record);
  goTo("score");
}
