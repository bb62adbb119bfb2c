// Starting a game: the names, and the rules if they are not the usual ones.

import { blankReport, checkRecord, mostPlayers } from "../referee/questions.js";
import { allGames, changeSetup, currentSetup, startGame } from "../store/games.js";
import { cardFace } from "../ui/card.js";
import { h, withText } from "../ui/dom.js";
import { button, complaints, icon, panel, token } from "../ui/parts.js";
import { focusOn, redraw } from "../ui/redraw.js";
import { currentRoute, goTo } from "../ui/route.js";
import { labelled, rulesForm, rulesFrom, rulesSummary } from "../ui/rules-form.js";
import { addressHint } from "./address.js";

/** @import {GameRecord} from "../referee/types.js" */
/** @import {Setup} from "../store/format.js" */

// One card of each colour.
const FAN = [6, 15, 30, 66, 55];

let isStarting = false;
/** @type {string[]} */
let objections = [];

export function setupScreen() {
  const { names, settings } = currentSetup();
  const rules = rulesFrom(settings);
  const hasGame = allGames().length > 0;
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (!isStarting) void start();
  };
  const form = h(
    "form",
    { onsubmit },
    names.map((_, seat) => nameField(names, seat)),
    names.length < mostPlayers() &&
      button([icon("plus"), "Add a player"], addPlayer, { class: "link" }),
    h(
      "details",
      {},
      h("summary", {}, h("b", {}, "Rules"), rulesSummary(rules, blankReport(rules))),
      rulesForm(settings, (edit) => change((setup) => edit(setup.settings))),
    ),
    complaints(objections),
    h(
      "button.button.primary.wide",
      { type: "submit" },
      isStarting ? "Starting…" : "Start the game",
    ),
  );
  return h(
    "div.narrow",
    {},
    h(
      "div.fan",
      { "aria-hidden": true },
      FAN.map((card) => cardFace(card)),
    ),
    panel(
      "setup",
      "Who is playing?",
      hasGame && h("p.hint", {}, "The game you were playing stays under Games."),
      form,
    ),
    !hasGame && addressHint(),
  );
}

/** @param {(setup: Setup) => void} edit */
function change(edit) {
  objections = [];
  changeSetup(edit);
}

/**
 * @param {string[]} names
 * @param {number} seat
 */
function nameField(names, seat) {
  const name = names[seat] ?? "";
  // Enter after a name asks for another; Enter in an empty field starts the game.
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || event.isComposing || !name || seat + 1 >= mostPlayers()) return;
    event.preventDefault();
    if (seat + 1 < names.length) focusOn(`name-${seat + 1}`);
    else addPlayer();
  };
  const remove = () => change((setup) => setup.names.splice(seat, 1));
  return h(
    "div.name-line",
    {},
    token(name || String(seat + 1), seat),
    h("input", {
      id: `name-${seat}`,
      "aria-label": `Player ${seat + 1}`,
      placeholder: `Player ${seat + 1}`,
      autocomplete: "off",
      autocapitalize: "words",
      spellcheck: "false",
      enterkeyhint: "next",
      dir: "auto",
      value: name,
      oninput: withText((text) => change((setup) => setup.names.splice(seat, 1, text))),
      onkeydown,
    }),
    button(icon("cross"), remove, {
      class: "square plain",
      "aria-label": `Remove player ${seat + 1}`,
    }),
  );
}

function addPlayer() {
  change(({ names }) => names.push(""));
  focusOn(`name-${currentSetup().names.length - 1}`);
}

async function start() {
  const { names, settings } = currentSetup();
  const given = names.map((name) => name.trim()).filter(Boolean);
  // With an argument to settle, nobody wants to type names first.
  const players = given.length > 0 ? given : names.map((_, seat) => `Player ${seat + 1}`);
  /** @type {GameRecord} */
  const record = { format: 1, game: "classic", rules: rulesFrom(settings), players, rounds: [] };
  isStarting = true;
  redraw();
  const { answer, faults } = await checkRecord(JSON.stringify(record));
  isStarting = false;
  objections = (answer?.findings ?? faults ?? []).map(labelled);
  redraw();
  if (objections.length > 0) return;
  if (given.length > 0) changeSetup((setup) => Object.assign(setup, { names: given }));
  startGame(record);
  if (currentRoute() === "new") goTo("score");
  scrollTo(0, 0);
}
