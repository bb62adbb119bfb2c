// The frame around every screen: the tabs, and the notices that concern them all.

import { checkScreen } from "./check/screen.js";
import { gamesScreen } from "./games/screen.js";
import { setupScreen } from "./games/setup.js";
import { isUnreachable } from "./referee/connection.js";
import { preload } from "./referee/questions.js";
import { scoreScreen } from "./score/screen.js";
import { allGames, unreadableKeys } from "./store/games.js";
import { hasUnstored } from "./store/storage.js";
import { turnScreen } from "./turn/screen.js";
import { closeDialog, drawDialog } from "./ui/dialog.js";
import { h, patch } from "./ui/dom.js";
import { icon, notice } from "./ui/parts.js";
import { focusOn, startDrawing } from "./ui/redraw.js";
import { currentRoute } from "./ui/route.js";

/** @import {OpenGame} from "./store/games.js" */
/** @import {Content} from "./ui/dom.js" */
/** @import {Route} from "./ui/route.js" */

/** @type {Record<Route, {title: string, tab?: string, view: (game?: OpenGame) => Content}>} */
const SCREENS = {
  score: {
    title: "Keep score",
    tab: "pencil",
    view: (game) => (game ? scoreScreen(game) : setupScreen()),
  },
  turn: {
    title: "Settle a turn",
    tab: "cards",
    view: (game) => (game ? turnScreen(game) : setupScreen()),
  },
  check: { title: "Check a game", tab: "lens", view: checkScreen },
  games: { title: "Games", tab: "box", view: gamesScreen },
  new: { title: "New game", view: setupScreen },
};

const page = /** @type {HTMLElement} */ (document.getElementById("page"));

function draw() {
  const route = currentRoute();
  const { title, view } = SCREENS[route];
  const [game] = allGames();
  preload(game?.record);
  document.title = `${title} · referee for 6 nimmt!`;
  patch(page, [
    h(
      "header.masthead",
      {},
      h("p.brand", {}, icon("bull"), "referee", h("span", {}, "for 6 nimmt!")),
      tabs(route),
    ),
    h(
      "main",
      {},
      h("h1", { id: "title", tabindex: -1 }, title),
      h("div.alerts.pinned", { role: "alert" }, troubles()),
      route !== "games" && unreadableKeys().length > 0 && unreadableNotice(),
      h("div.screen", { key: `${route} ${game?.key}` }, view(game)),
    ),
  ]);
  drawDialog();
}

/** @param {Route} showing */
function tabs(showing) {
  const links = Object.entries(SCREENS).map(([route, { title, tab }]) => {
    const attributes = { href: `#${route}`, "aria-current": route === showing ? "page" : null };
    return tab && h("a", attributes, icon(tab), title);
  });
  return h("nav.tabs", { "aria-label": "Screens" }, links);
}

function troubles() {
  return [
    isUnreachable() &&
      notice(
        "warning",
        h("strong", {}, "The referee cannot be reached. "),
        "Keep this page open and write on; it catches up by itself.",
      ),
    hasUnstored() &&
      notice(
        "error",
        h("strong", {}, "This browser's storage is full or blocked. "),
        "Your latest entries last only while this tab is open. ",
        h("a", { href: "#games" }, "Save the game, or delete an old one."),
      ),
  ];
}

function unreadableNotice() {
  return notice(
    "warning",
    "Some stored data cannot be read. ",
    h("a", { href: "#games" }, "It is kept under Games."),
  );
}

addEventListener("hashchange", () => {
  closeDialog();
  scrollTo(0, 0);
  focusOn("title");
});
startDrawing(draw);
