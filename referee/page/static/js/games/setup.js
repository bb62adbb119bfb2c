// Starting a game: which one, the names, and the rules if they are not the usual ones.

import { capabilitiesOf } from "../referee/capabilities.js";
import { hindrance, pause } from "../referee/connection.js";
import { folded, gameSwitch, rulesForm } from "../rules/form.js";
import { objectionsTo, settingsFrom, wayFrom } from "../rules/settings.js";
import { allGames, changeSetup, currentSetup, newGame, startGame } from "../store/games.js";
import { isJunior } from "../store/records.js";
import { cardFace } from "../ui/card.js";
import { h, withText } from "../ui/dom.js";
import { button, complaints, icon, panel } from "../ui/parts.js";
import { token } from "../ui/players.js";
import { focusOn, redraw } from "../ui/redraw.js";
import { currentRoute, goTo } from "../ui/route.js";
import { say } from "../ui/words.js";
import { addressHint } from "./keeping.js";
import { nameChips } from "./name-chips.js";
import { localTime } from "./when.js";

/** @import {GameRecord, Way} from "../referee/types.js" */
/** @import {Settings, Setup} from "../store/format.js" */

// One card of each colour.
const FAN = [6, 15, 30, 66, 55];
const OUTAGE_CHECK_MS = 100;

/**
 * The rules that the referee is checking. Any edit, or leaving the screen, cancels that start.
 * @type {object | null}
 */
let starting = null;
/** @type {string[]} */
let objections = [];
addEventListener("hashchange", cancelStart);

export function setupScreen() {
  const { names, settings } = currentSetup();
  const way = wayFrom(settings);
  const capabilities = capabilitiesOf({ game: way.game, rules: isJunior(way) ? way.rules : null });
  const maxPlayers = capabilities?.maxPlayers ?? Number.POSITIVE_INFINITY;
  const fan = isJunior(way)
    ? (capabilities?.animals ?? []).slice(0, FAN.length).map((one) => [one])
    : FAN;
  const hasGame = allGames().length > 0;
  const changeRules = (/** @type {(settings: Settings) => void} */ edit) =>
    change((setup) => edit(setup.settings));
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (!starting) void start();
  };
  const form = h(
    "form",
    { onsubmit },
    gameSwitch(settings, changeRules),
    nameChips(names, maxPlayers, (edit) => change((setup) => edit(setup.names))),
    names.map((_, seat) => nameField(names, seat, maxPlayers)),
    names.length < maxPlayers &&
      button([icon("plus"), say("Add a player")], addPlayer, { class: "link" }),
    folded(settings, playersFrom(names), rulesForm(settings, changeRules)),
    complaints(objections),
    h(
      "button.button.primary.wide",
      { type: "submit" },
      starting ? say("Waiting for the referee…") : say("Start the game"),
    ),
  );
  return h(
    "div.narrow",
    {},
    h(
      "div.fan",
      { "aria-hidden": true },
      fan.map((card) => cardFace(card)),
    ),
    panel(
      "setup",
      say("Who is playing?"),
      hasGame && h("p.hint", {}, say("The game you were playing stays under Games.")),
      form,
    ),
    !hasGame && h("div.address", {}, addressHint()),
  );
}

/**
 * Opens the form for a new game with this game's players and rules.
 * @param {GameRecord} record
 */
export function playAgain(record) {
  changeSetup((setup) =>
    Object.assign(setup, { names: record.players, settings: settingsFrom(record) }),
  );
  goTo("new");
}

function cancelStart() {
  starting = null;
  objections = [];
}

/**
 * @param {(setup: Setup) => void} edit
 * @param {string} [removed]
 */
function change(edit, removed) {
  cancelStart();
  changeSetup(edit, removed);
}

/**
 * @param {string[]} names
 * @param {number} seat
 * @param {number} maxPlayers
 */
function nameField(names, seat, maxPlayers) {
  const name = names[seat] ?? "";
  const number = seat + 1;
  // Enter after a name asks for another; Enter in an empty field starts the game.
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || event.isComposing || !name || number >= maxPlayers) return;
    event.preventDefault();
    if (number < names.length) focusOn(`name-${number}`);
    else addPlayer();
  };
  const remove = () =>
    change(
      (setup) => setup.names.splice(seat, 1),
      name && say("{player} is removed.", { player: name }),
    );
  return h(
    "div.name-line",
    {},
    token(names, seat),
    h("input", {
      id: `name-${seat}`,
      "aria-label": say("Player {number}", { number }),
      placeholder: say("Player {number}", { number }),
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
      "aria-label": say("Remove player {number}", { number }),
    }),
  );
}

function addPlayer() {
  change(({ names }) => names.push(""));
  focusOn(`name-${currentSetup().names.length - 1}`);
}

/** @param {string[]} names */
function filledIn(names) {
  return names.map((name) => name.trim()).filter(Boolean);
}

/**
 * Returns the names that were typed, or numbered players if there are none.
 * @param {string[]} names
 */
function playersFrom(names) {
  if (filledIn(names).length > 0) return filledIn(names);
  return names.map((_, seat) => say("Player {number}", { number: seat + 1 }));
}

async function start() {
  const { names, settings } = currentSetup();
  const [way, players] = [wayFrom(settings), playersFrom(names)];
  starting = way;
  redraw();
  const heard = await objectionsUnlessAway(way, players);
  if (starting !== way) return;
  starting = null;
  objections = heard;
  redraw();
  if (heard.length > 0) return;
  if (filledIn(names).length > 0) changeSetup((setup) => Object.assign(setup, { names: players }));
  const meta = { played: localTime(new Date()).slice(0, 10) };
  startGame(newGame({ format: 1, ...way, meta, players, rounds: [] }));
  if (currentRoute() === "new") goTo("score");
  scrollTo(0, 0);
}

/**
 * Asks the referee why this game cannot start, but stops waiting as soon as it proves to be away.
 * The game then starts unchecked, and can still be changed if the referee objects later.
 * @param {Way} way
 * @param {string[]} players
 */
async function objectionsUnlessAway(way, players) {
  const answer = objectionsTo(way, players);
  while (!hindrance()) {
    const heard = await Promise.race([answer, pause(OUTAGE_CHECK_MS)]);
    if (Array.isArray(heard)) return heard;
  }
  if (players.length < 2) return [say("Enter at least two names.")];
  // A record keeps points by name, so one of two namesakes would lose theirs.
  const player = players.find((name, seat) => players.indexOf(name) !== seat);
  if (player === undefined) return [];
  return [say("{player} is listed twice; give every player a name of their own.", { player })];
}
