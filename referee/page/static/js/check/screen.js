// Check a game: any files or pasted text, and what the referee finds in them.

import { folded, gameSwitch, rulesForm } from "../rules/form.js";
import { readFile } from "../store/files.js";
import { note, noted } from "../store/storage.js";
import { closeDialog, dialogTitle, openDialog } from "../ui/dialog.js";
import { h, withText } from "../ui/dom.js";
import { button, fileButton, panel } from "../ui/parts.js";
import { say } from "../ui/words.js";
import { acrossFiles, hasSeveralGames } from "./across.js";
import {
  asFile,
  changeSettings,
  checkFiles,
  currentChecks,
  forgetSettings,
  hasSettings,
  setNotation,
  settings,
} from "./checking.js";
import { fileReport } from "./file.js";

/** @import {OpenGame} from "../store/games.js" */

// The game in progress can change on other screens, so its check is dropped on leaving this one.
let isOwnGame = false;
addEventListener("hashchange", () => {
  if (isOwnGame) checkFiles([]);
  isOwnGame = false;
});

/** @param {OpenGame} [game] */
export function checkScreen(game) {
  const checks = currentChecks();
  const isFresh = checks.length === 0;
  const hasTable = hasSeveralGames(checks);
  const checkOwn = () => {
    checkFiles(game ? [asFile(say("This game"), game.record)] : []);
    isOwnGame = true;
  };
  const what = say(
    "Open score sheets, workbooks, saved games, or plays from BG Stats or BoardGameGeek, or paste the scores. Your own games stay as they are.",
  );
  return h(
    "div.narrow.wider",
    {},
    panel(
      "open",
      say("Was it scored right?"),
      isFresh && h("p.hint", {}, what),
      h(
        "div.buttons",
        {},
        fileButton(say("Open a file"), open, { primary: isFresh, multiple: true }),
        button(say("Paste or type"), askForText),
        game && button(say("Check this game"), checkOwn),
      ),
      (isFresh || checks.some(({ hasOwnRules }) => !hasOwnRules)) && rules(),
    ),
    hasTable && acrossFiles(checks),
    checks.map((check) => fileReport(check, { isAlone: checks.length === 1, hasTable })),
  );
}

function rules() {
  return folded(
    settings(),
    null,
    h(
      "p.hint",
      {},
      say("These rules are used for files that have none of their own, until you change them."),
    ),
    gameSwitch(settings(), changeSettings),
    rulesForm(settings(), changeSettings),
    hasSettings() && button(say("Back to the usual rules"), forgetSettings, { class: "link" }),
  );
}

/** @param {File[]} files */
async function open(files) {
  isOwnGame = false;
  checkFiles(await Promise.all(files.map(readFile)));
}

function askForText() {
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    closeDialog();
    const file = await readFile(new File([noted("check.text") ?? ""], say("Pasted text")));
    setNotation(file, null); // Every pasted text has the same name.
    isOwnGame = false;
    checkFiles([file]);
  };
  openDialog(() =>
    h(
      "form.dialog-body",
      { onsubmit },
      dialogTitle(say("Paste or type")),
      h(
        "p.hint",
        {},
        say(
          "Type the names, then a line for each round. You can also paste cells from a spreadsheet.",
        ),
      ),
      h("textarea", {
        "aria-label": say("The scores"),
        rows: 8,
        wrap: "off",
        spellcheck: "false",
        placeholder: "Ann  Bob  Cat\n12   0    23\n5    18   9",
        value: noted("check.text") ?? "",
        oninput: withText((text) => note("check.text", text)),
      }),
      h(
        "div.buttons",
        {},
        button(say("Cancel"), closeDialog),
        h("button.button.primary", { type: "submit" }, say("Check it")),
      ),
    ),
  );
}
