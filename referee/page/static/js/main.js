// Starts the page, and draws the frame around every screen: the tabs, the language and the notices.

import { checkScreen } from "./check/screen.js";
import { disputeButton, disputeIntroduction, disputeScreen } from "./dispute/screen.js";
import { gamesScreen } from "./games/screen.js";
import { setupScreen } from "./games/setup.js";
import { practiceScreen } from "./practice/screen.js";
import { bullheadsOf, capabilitiesOf, catalogue } from "./referee/capabilities.js";
import { hindrance } from "./referee/connection.js";
import { deckOf } from "./referee/questions.js";
import { withRoundsPlayers } from "./round/attendance.js";
import { openHowToPlay } from "./rules/how-to-play.js";
import { scoreScreen } from "./score/screen.js";
import { allGames, unreadableKeys } from "./store/games.js";
import { isJunior } from "./store/records.js";
import { hasUnstored } from "./store/storage.js";
import { dismissUndo, undoOffer } from "./store/undo.js";
import { turnScreen } from "./turn/screen.js";
import { closeDialog, drawDialog } from "./ui/dialog.js";
import { h, patch } from "./ui/dom.js";
import { button, icon, menu, notice } from "./ui/parts.js";
import { focusOn, startDrawing } from "./ui/redraw.js";
import { currentRoute } from "./ui/route.js";
import { ignoreDoubleTaps } from "./ui/taps.js";
import { chooseLanguage, language, languages, loadWords, say } from "./ui/words.js";

/** @import {OpenGame} from "./store/games.js" */
/** @import {Content} from "./ui/dom.js" */
/** @import {Route} from "./ui/route.js" */

/**
 * Return the screens by route. `tab` names the icon of a screen that has a tab.
 * @returns {Record<Route, {title: string, tab?: string, view: (game?: OpenGame) => Content}>}
 */
function screens() {
  return {
    score: {
      title: say("Keep score"),
      tab: "pencil",
      view: (game) => (game ? scoreScreen(game) : firstScreen()),
    },
    turn: {
      title: say("Settle a turn"),
      tab: "cards",
      view: (game) => (game ? turnScreen(game) : disputeIntroduction()),
    },
    practice: { title: say("Practice"), tab: "robot", view: practiceScreen },
    dispute: { title: say("Settle a dispute"), view: disputeScreen },
    check: { title: say("Check a game"), tab: "lens", view: checkScreen },
    games: { title: say("Games"), tab: "box", view: gamesScreen },
    new: { title: say("New game"), view: setupScreen },
  };
}

function firstScreen() {
  return [h("div.narrow.shortcuts", {}, disputeButton()), setupScreen()];
}

const page = /** @type {HTMLElement} */ (document.getElementById("page"));

/** Draw the whole page from what is stored and what the referee has answered so far. */
function draw() {
  const route = currentRoute();
  const { title, view } = screens()[route];
  const [game] = allGames();
  preload(game);
  closeDialogOfAnotherGame(game);
  // Keep score and Settle a turn show the same round, so they share their offer to undo.
  const place = `${route === "turn" ? "score" : route} ${game?.key}`;
  document.title = `${title} · referee`;
  document.documentElement.lang = language();
  const motto =
    hindrance() === "waking"
      ? h("span", {}, say("waking up…"))
      : h("span.motto", {}, say("for 6 nimmt!"));
  patch(page, [
    h(
      "header.masthead",
      {},
      h("p.brand", {}, icon("bull"), "referee", motto),
      game && ["score", "turn"].includes(route) && rulesButton(game),
      tabs(route),
      languageMenu(),
    ),
    h(
      "main",
      {},
      h("h1", { id: "title", tabindex: -1 }, title),
      h("div.alerts.pinned", { role: "alert" }, refereeNotice(), storageNotice(), undoBar(place)),
      route !== "games" && unreadableKeys().length > 0 && unreadableNotice(),
      h("div.screen", { key: `${route} ${game?.key}` }, view(game)),
    ),
  ]);
  measureNotices();
  drawDialog();
}

/** @type {string | undefined} */
let drawnGameKey;

/**
 * Close the dialog when the current game has changed, as another tab can make it. The dialog would
 * otherwise go on editing a game that is out of sight.
 * @param {OpenGame} [game]
 */
function closeDialogOfAnotherGame(game) {
  if (game?.key !== drawnGameKey) closeDialog();
  drawnGameKey = game?.key;
}

/** Tell the styles how tall the notices are, so that the table can shrink to stay in view. */
function measureNotices() {
  const notices = page.querySelector(".pinned:not(:empty)");
  const margin = notices && Number.parseFloat(getComputedStyle(notices).marginBottom);
  page.style.setProperty("--pinned", `${(notices?.clientHeight ?? 0) + (margin ?? 0)}px`);
}

/**
 * Ask early for what the picker and the table need, so that they work during an outage.
 * @param {OpenGame} [game]
 */
function preload(game) {
  catalogue();
  bullheadsOf(1);
  if (game) capabilitiesOf(game.record);
  if (game && !isJunior(game.record)) deckOf(withRoundsPlayers(game.record, null));
}

/** @param {Route} showing */
function tabs(showing) {
  const links = Object.entries(screens()).map(([route, { title, tab }]) => {
    const attributes = { href: `#${route}`, "aria-current": route === showing ? "page" : null };
    return tab && h("a", attributes, icon(tab), h("span", {}, title));
  });
  return h("nav.tabs", { "aria-label": say("Screens") }, links);
}

/** @param {OpenGame} game */
function rulesButton({ record }) {
  const label = say("How to play");
  return button(icon("book"), () => openHowToPlay(record), {
    class: "square plain rules-button",
    "aria-label": label,
    title: label,
  });
}

/** Draw the language menu. Each language is named in itself, so that its speakers can find it. */
function languageMenu() {
  /** @type {[string, string][]} */
  const names = languages().map((code) => {
    const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
    return [code, name.charAt(0).toUpperCase() + name.slice(1)];
  });
  return h(
    "div.language",
    {},
    icon("globe"),
    h("span", { "aria-hidden": true }, language().toUpperCase()),
    menu(names, language(), chooseLanguage, { "aria-label": say("Language") }),
  );
}

/** Say why answers are late. A referee that is only waking up is mentioned in the masthead. */
function refereeNotice() {
  const trouble = {
    unreachable: say("The referee cannot be reached."),
    busy: say("The referee is busy."),
    "cannot-start": say(
      "The referee cannot start. It needs a recent browser, and a connection on the first visit.",
    ),
    waking: null,
  }[hindrance() ?? "waking"];
  const advice = say("Keep scoring. The totals will update when the connection is back.");
  const isScoring = currentRoute() !== "practice";
  return trouble && notice("warning", h("strong", {}, trouble), " ", isScoring && advice);
}

function storageNotice() {
  if (!hasUnstored()) return null;
  // A practice game cannot be saved to a file.
  const remedy =
    currentRoute() === "practice"
      ? say("Delete an old game to make room.")
      : say("Save the game, or delete an old one.");
  return notice(
    "error",
    h("strong", {}, say("This browser's storage is full or blocked.")),
    " ",
    say("Your latest entries last only while this tab is open."),
    " ",
    h("a", { href: "#games" }, remedy),
  );
}

/** @param {string} place The screen and game being shown. An offer made elsewhere is not shown. */
function undoBar(place) {
  const offer = undoOffer(place);
  if (!offer) return null;
  return h(
    "div.undo",
    {},
    h("p", {}, offer.message),
    offer.undo && button(say("Undo"), offer.undo, { class: "link" }),
    button(icon("cross"), dismissUndo, { class: "square plain", "aria-label": say("Close") }),
  );
}

function unreadableNotice() {
  return notice(
    "warning",
    say("Some stored data cannot be read."),
    " ",
    h("a", { href: "#games" }, say("It is kept under Games.")),
  );
}

addEventListener("hashchange", () => {
  closeDialog();
  scrollTo(0, 0);
  focusOn("title");
});
ignoreDoubleTaps();
void loadWords().then(() => startDrawing(draw));
