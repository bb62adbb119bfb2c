// Starting a practice game: the player's name, the opponents and the rules.

import { capabilitiesOf } from "../referee/capabilities.js";
import { folded, gameSwitch, rulesForm } from "../rules/form.js";
import { objection, wayFrom } from "../rules/settings.js";
import { changePractice } from "../store/practice.js";
import { h, withText } from "../ui/dom.js";
import { button, complaints, field, icon, panel, switcher } from "../ui/parts.js";
import { playerName, token } from "../ui/players.js";
import { redraw } from "../ui/redraw.js";
import { plural, say } from "../ui/words.js";
import { startMatch } from "./match.js";

/** @import {Way} from "../referee/types.js" */
/** @import {Settings} from "../store/format.js" */
/** @import {Practice, PracticeSetup} from "../store/practice.js" */

// Names for cattle. There is one to spare, in case the player has one of them.
const BOT_NAMES = "Bella Moritz Daisy Rufus Lotte Otto Elsa Hugo Vilma Gustav".split(" ");

let isOpen = false;
let isStarting = false;
/** @type {string[]} */
let objections = [];

addEventListener("hashchange", closeSetup);

export function isSetupOpen() {
  return isOpen;
}

export function openSetup() {
  isOpen = true;
  scrollTo(0, 0);
  redraw();
}

function closeSetup() {
  isOpen = false;
  objections = [];
  redraw();
}

/** @param {Practice} practice */
export function practiceSetup({ setup, game }) {
  const changeRules = (/** @type {(settings: Settings) => void} */ edit) =>
    change(({ settings }) => edit(settings));
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    startAsFilledIn(setup);
  };
  const players = playersOf(setup);
  const nameInput = h("input", {
    value: setup.name,
    placeholder: defaultName(),
    autocomplete: "off",
    autocapitalize: "words",
    spellcheck: "false",
    dir: "auto",
    oninput: withText((name) => change((stored) => Object.assign(stored, { name }))),
  });
  const form = h(
    "form",
    { onsubmit },
    gameSwitch(setup.settings, changeRules),
    field(say("Your name"), nameInput),
    opponentCount(setup),
    strength(setup),
    folded(setup.settings, players, rulesForm(setup.settings, changeRules)),
    complaints(objections),
    h("button.button.primary.wide", { type: "submit" }, startLabel(say("Deal the cards"))),
    game && button(say("Back to the game"), closeSetup),
  );
  return h(
    "div.narrow",
    {},
    lineUp(players),
    panel(
      "practice-setup",
      say("Play against the bots"),
      h("p.hint", {}, say("Practice games are kept apart from your real games.")),
      form,
    ),
  );
}

/**
 * Returns the label for a button that starts a game.
 * @param {string} label
 */
export function startLabel(label) {
  return isStarting ? say("Waiting for the referee…") : label;
}

/** @param {PracticeSetup} setup */
function startAsFilledIn(setup) {
  const [player = "", ...opponents] = playersOf(setup);
  const bots = Object.fromEntries(opponents.map((name) => [name, setup.bot]));
  void startPractice(wayFrom(setup.settings), player, bots);
}

/**
 * Starts a game. If the referee refuses, the form opens and says why.
 * @param {Way} way
 * @param {string} player
 * @param {Record<string, string>} bots The bot for each opponent's name.
 */
export async function startPractice(way, player, bots) {
  if (isStarting) return;
  isStarting = true;
  redraw();
  const faults = await startMatch(way, player, bots);
  isStarting = false;
  objections = faults.map(objection);
  isOpen = faults.length > 0;
  if (!isOpen) scrollTo(0, 0);
  redraw();
}

/** @param {(setup: PracticeSetup) => void} edit */
function change(edit) {
  objections = [];
  changePractice(({ setup }) => edit(setup));
}

/** The referee's sentences are about a player by name, so "You" would not fit into them. */
function defaultName() {
  return say("Guest");
}

/** @param {PracticeSetup} setup */
function maxOpponents({ settings }) {
  const { game, rules } = wayFrom(settings);
  // The other settings may be half typed, and do not change how many can play.
  const way = { game, rules: { variants: rules?.variants, mode: rules?.mode } };
  return (capabilitiesOf(way)?.maxPlayers ?? BOT_NAMES.length) - 1;
}

/**
 * Returns the player's name, followed by those of the opponents.
 * @param {PracticeSetup} setup
 */
function playersOf(setup) {
  const player = setup.name.trim() || defaultName();
  const free = BOT_NAMES.filter((name) => name.toLowerCase() !== player.toLowerCase());
  return [player, ...free.slice(0, Math.min(setup.opponents, maxOpponents(setup)))];
}

/** @param {string[]} players */
function lineUp(players) {
  const items = players.map((name, seat) =>
    h("li", { key: seat }, token(players, seat), playerName(name)),
  );
  return h("ul.line-up", { "aria-label": say("Who is playing?") }, items);
}

/** @param {PracticeSetup} setup */
function opponentCount(setup) {
  const count = playersOf(setup).length - 1;
  /**
   * @param {string} drawing
   * @param {string} label
   * @param {number} opponents
   */
  const stepper = (drawing, label, opponents) =>
    button(icon(drawing), () => change((stored) => Object.assign(stored, { opponents })), {
      key: drawing,
      class: "square",
      "aria-label": label,
      disabled: opponents < 1 || opponents > maxOpponents(setup),
    });
  return h(
    "div.stepper",
    {},
    stepper("minus", say("Fewer opponents"), count - 1),
    h("b", { role: "status" }, plural("{count} opponent", "{count} opponents", count)),
    stepper("plus", say("More opponents"), count + 1),
  );
}

/** @param {PracticeSetup} setup */
function strength({ bot }) {
  const levels = [
    { id: "random", name: say("Carefree"), how: say("They play at random.") },
    { id: "careful", name: say("Careful"), how: say("They make the move that looks best now.") },
    {
      id: "strong",
      name: say("Strong"),
      how: say("They think ahead in games that have hints, and need a moment for it."),
    },
  ];
  const choose = (/** @type {string} */ id) =>
    change((stored) => Object.assign(stored, { bot: id }));
  return h(
    "div.strength",
    {},
    switcher(
      say("How well the bots play"),
      levels.map(({ id, name }) => [id, name]),
      bot,
      choose,
    ),
    h("p.hint", {}, levels.find(({ id }) => id === bot)?.how),
  );
}
