// Playing a match through the referee: starting it, moving in it, and asking for advice.

import { ask, request } from "../referee/ask.js";
import { changePractice } from "../store/practice.js";
import { skipAhead, startPlayback } from "../turn/playback.js";

/** @import {Reply} from "../referee/ask.js" */
/** @import {Fault, RankedCard, Way} from "../referee/types.js" */
/** @import {Decision, PracticeGame} from "../store/practice.js" */
/** @import {Scene} from "./scene.js" */
/** @import {Match, MatchAnswer, Move} from "./types.js" */

/**
 * The last answer that came, and the request that it answers. It stays on the screen until the
 * next one is there.
 * @type {{request: string, answer: MatchAnswer} | undefined}
 */
let latest;

/**
 * Deals a new match, which replaces the stored one.
 * @param {Way} way
 * @param {string} player
 * @param {Record<string, string>} bots The bot for each opponent's name.
 * @returns {Promise<Fault[]>} Why it cannot be played, if it cannot.
 */
export async function startMatch(way, player, bots) {
  const body = { ...way, players: [player, ...Object.keys(bots)], bots };
  const { answer, faults = [] } = await request("v1/matches", JSON.stringify(body));
  if (!answer) return faults;
  /** @type {PracticeGame} */
  const game = {
    player,
    match: answer.match,
    move: null,
    turnStart: null,
    decisions: [],
    stage: "table",
  };
  latest = { request: JSON.stringify(moveRequest(game)), answer };
  skipAhead();
  changePractice((practice) => Object.assign(practice, { game }));
  return [];
}

/**
 * Returns the match after the stored move. While the referee is working that out, `isWaiting` is
 * set and the answer is the one from before the move, if this tab has it.
 * @param {PracticeGame} game
 * @returns {Reply<MatchAnswer> & {isWaiting?: boolean}}
 */
export function currentMatch(game) {
  const body = moveRequest(game);
  const wanted = JSON.stringify(body);
  const reply = ask("v1/matches/move", body);
  if (reply.answer) latest = { request: wanted, answer: reply.answer };
  if (reply.faults || latest?.answer.match.seed !== game.match.seed) return reply;
  return { answer: latest.answer, isWaiting: latest.request !== wanted };
}

/**
 * Asks for every step since the player's latest card, so that a turn with a choice in its middle
 * is still shown whole.
 * @param {PracticeGame} game
 */
function moveRequest({ match, move, turnStart }) {
  return move ? { match, move, since: turnStart?.prompt } : { match };
}

/**
 * Whether a move plays or picks a card, as opposed to making a choice while cards are placed.
 * @param {Move} move
 */
export function startsTurn({ cards, pick, animals }) {
  return Boolean(cards ?? pick ?? animals);
}

/**
 * @param {Scene} scene
 * @param {Move} move One of the scene's options.
 */
export function makeMove(scene, move) {
  const { game, match, view } = scene;
  const { prompt, rows, marker, specials, x_rows, scores } = view;
  if (startsTurn(move)) startPlayback();
  changeGame(game, {
    match,
    move,
    turnStart: startsTurn(move)
      ? { prompt, rows, marker, specials, x_rows, scores }
      : game.turnStart,
    decisions: [...game.decisions, ...decisionsIn(scene, move)],
    stage: "table",
  });
}

/**
 * Returns what the review will need to judge this move: nothing where there is no advice, or
 * where the player had no choice.
 * @param {Scene} scene
 * @param {Move} move
 * @returns {Decision[]}
 */
function decisionsIn({ match, view, hand, options, capabilities }, move) {
  const card = move.cards?.[0];
  if (card === undefined || !capabilities.hasAdvice || options.length < 2) return [];
  return [{ match, turn: view.turns_played + 1, card, hand, rows: view.rows, marker: view.marker }];
}

/** @param {PracticeGame} game */
export function showResult(game) {
  changeGame(game, { stage: "result" });
  scrollTo(0, 0);
}

/** @param {PracticeGame} game */
export function showNextRound(game) {
  changeGame(game, { stage: "next_round", decisions: [] });
  scrollTo(0, 0);
}

/**
 * Changes the stored game, unless another tab has moved on since this one drew it.
 * @param {PracticeGame} drawn
 * @param {Partial<PracticeGame>} changes
 */
function changeGame(drawn, changes) {
  changePractice((practice) => {
    const isUnchanged = JSON.stringify(practice.game) === JSON.stringify(drawn);
    if (isUnchanged) practice.game = { ...drawn, ...changes };
  });
}

/**
 * Ranks a player's hand by what that seat can know. The seed is fixed, so that the review agrees
 * with the hint that was given.
 * @param {Match} match
 * @param {string} player
 * @returns {Reply<{options: RankedCard[]}>}
 */
export function adviceIn(match, player) {
  return ask("v1/matches/advice", { match, player, seed: 0 });
}
