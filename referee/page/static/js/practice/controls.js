// Turns the referee's options into things to tap. The page offers nothing that is not among them.

import { hindrance } from "../referee/connection.js";
import { skipAhead } from "../turn/playback.js";
import { rowOffer } from "../turn/question.js";
import { h } from "../ui/dom.js";
import { button } from "../ui/parts.js";
import { listing, plural, say } from "../ui/words.js";
import { hintControls } from "./hint.js";
import { makeMove, showResult } from "./match.js";
import { isDraft } from "./scene.js";
import { select, selectionIn } from "./selection.js";

/** @import {Card} from "../referee/types.js" */
/** @import {Attributes, Content} from "../ui/dom.js" */
/** @import {Scene} from "./scene.js" */
/** @import {MoveOption} from "./types.js" */

/**
 * @typedef {object} Controls
 * @property {Content} [prompt] What to tap, or what the game is waiting for.
 * @property {string | null} [question] What the referee asks, in the middle of a turn.
 * @property {Content} [action] The button beside the prompt.
 * @property {Content} [caption] Shown in place of the latest step's sentence.
 * @property {Content} [options] Buttons for whatever is not done by tapping a card or a row.
 * @property {(row: number) => Content} [rowButton]
 * @property {(index: number) => void} [tapCard] Given the index of a card in the hand.
 * @property {number[]} [selected] The indexes of the raised cards, if cards can be raised.
 * @property {Card} [advised]
 */

// Beyond this many opponents, their names would crowd the message.
const MAX_NAMED = 3;

/**
 * @param {Scene} scene
 * @returns {Controls}
 */
export function controlsFor(scene) {
  const { phase } = scene;
  if (phase === "waiting") {
    const isCaptionFree = scene.placed.length === 0 && !isDraft(scene);
    return isCaptionFree ? { caption: waitingMessage(scene) } : { prompt: waitingMessage(scene) };
  }
  if (phase === "placing") {
    const action = button(say("Skip ahead"), skipAhead, { key: "skip", "data-next": true });
    return scene.placed.length > 0 ? { action } : { action, caption: say("Placing the cards…") };
  }
  if (phase === "ended") return endControls(scene);
  const controls = choiceControls(scene);
  const open = selectionIn(scene).specialCard;
  const special = scene.capabilities.specialCards.find(({ kind }) => kind === open);
  if (!special) return controls;
  const caption = h("p", {}, h("strong", {}, special.name), " – ", special.summary);
  return { ...controls, caption };
}

/** @param {Scene} scene */
function waitingMessage({ game, match }) {
  const bots = match.players.filter((player) => player !== game.player);
  const players = listing(bots);
  let text = plural("{players} is thinking…", "{players} are thinking…", bots.length, { players });
  if (bots.length > MAX_NAMED) text = say("The bots are thinking…");
  if (hindrance()) text = say("Waiting for the referee…");
  return h("span.thinking", {}, text);
}

/**
 * @param {Scene} scene
 * @returns {Controls}
 */
function endControls({ game, view }) {
  const prompt = view.game_over
    ? say("The game is over")
    : say("Round {number} is over", { number: view.round_ended?.round ?? view.round });
  const attributes = { class: "primary wide onward", "data-next": true };
  return { prompt, options: button(say("See the result"), () => showResult(game), attributes) };
}

/**
 * All options at one moment are of one kind, so the first tells how they are offered.
 * @param {Scene} scene
 * @returns {Controls}
 */
function choiceControls(scene) {
  const { view, options } = scene;
  const move = options[0]?.move;
  if (move?.pick) return { prompt: say("Tap a card to add it to your hand.") };
  if (move?.animals) return animalControls(scene);
  if (move?.cards) {
    return scene.capabilities.cardsPerTurn > 1
      ? severalCardControls(scene)
      : oneCardControls(scene);
  }
  if (move?.row) {
    return {
      question: view.text,
      prompt: say("Tap a row."),
      rowButton: rowButtons(scene, options),
    };
  }
  if (move?.special) return specialCardControls(scene);
  return { question: view.text, options: optionButtons(scene, options) };
}

/**
 * @param {Scene} scene
 * @returns {Controls}
 */
function oneCardControls(scene) {
  const tapCard = (/** @type {number} */ index) => {
    const option = scene.options.find(({ move }) => move.cards?.[0] === scene.hand[index]);
    if (option) makeMove(scene, option.move);
  };
  return { prompt: say("Tap a card to play it."), tapCard, ...hintControls(scene) };
}

/**
 * The player raises cards, and a button plays them once they match an option.
 * @param {Scene} scene
 * @returns {Controls}
 */
function severalCardControls(scene) {
  const { hand, options, capabilities } = scene;
  const selected = selectionIn(scene).cards;
  const cards = selected.map((index) => Number(hand[index]));
  // Where their order makes no difference, the referee lists the cards in one order only.
  const option =
    options.find(({ move }) => String(move.cards) === String(cards)) ??
    options.find(({ move }) => String(move.cards) === String([...cards].reverse()));
  const tapCard = (/** @type {number} */ index) => {
    const others = selected.filter((other) => other !== index);
    const raised = selected.includes(index) ? others : [...others, index];
    select(scene, { cards: raised.slice(-capabilities.cardsPerTurn) });
  };
  const mayPlayOne = options.some(({ move }) => move.cards?.length === 1);
  const prompt = mayPlayOne ? say("Tap one or two cards.") : say("Tap two cards.");
  const play = option && optionButton(scene, option, { key: "play", class: "primary" });
  return { prompt: !option && prompt, action: play, tapCard, selected };
}

/**
 * In Junior the player raises a card, unless there is only one, and then taps a row.
 * @param {Scene} scene
 * @returns {Controls}
 */
function animalControls(scene) {
  const { hand } = scene;
  const selected = hand.length === 1 ? [0] : selectionIn(scene).cards;
  const tapCard = (/** @type {number} */ index) => select(scene, { cards: [index] });
  const [index] = selected;
  if (index === undefined) return { prompt: say("Tap a card, then a row."), tapCard, selected };
  const options = scene.options.filter(({ move }) => String(move.animals) === String(hand[index]));
  return { prompt: say("Tap a row."), tapCard, selected, rowButton: rowButtons(scene, options) };
}

/**
 * There can be dozens of ways to use special cards, so only those of the open card are listed.
 * @param {Scene} scene
 * @returns {Controls}
 */
function specialCardControls(scene) {
  const kind = selectionIn(scene).specialCard;
  const uses = scene.options.filter(({ move }) => move.special?.kind === kind);
  const declines = scene.options.filter(({ move }) => move.special?.kind === "none");
  return { question: scene.view.text, options: optionButtons(scene, [...declines, ...uses]) };
}

/**
 * @param {Scene} scene
 * @param {MoveOption[]} options
 */
function rowButtons(scene, options) {
  return (/** @type {number} */ row) => {
    const option = options.find(({ move }) => move.row === row);
    if (!option) return null;
    const onclick = () => makeMove(scene, option.move);
    return rowOffer(scene.way, row, option, { onclick, "data-next": option === options[0] });
  };
}

/**
 * @param {Scene} scene
 * @param {MoveOption[]} options
 */
function optionButtons(scene, options) {
  const buttons = options.map((option, index) =>
    optionButton(scene, option, { "data-next": index === 0 }),
  );
  return h("div.options", { key: `options ${scene.view.prompt}` }, buttons);
}

/**
 * @param {Scene} scene
 * @param {MoveOption} option
 * @param {Attributes} attributes
 */
function optionButton(scene, { text, move }, attributes) {
  return button(text, () => makeMove(scene, move), attributes);
}
