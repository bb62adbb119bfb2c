// The parts of openapi.yaml that describe a match.

/** @import {Card, Marker, Rules, Special, Standing, State, Step} from "../referee/types.js" */

/**
 * The stored match. It has more fields, which the page passes on untouched.
 * @typedef {{game: string, players: string[], rules: Rules, seed: number,
 *   bots: Record<string, string>}} Match
 */

/**
 * A move may have other fields instead, such as `keep`, which the page passes on untouched.
 * @typedef {object} Move
 * @property {string} player
 * @property {number[]} [cards]
 * @property {number} [pick]
 * @property {string[]} [animals]
 * @property {number} [row]
 * @property {Special} [special]
 */

/**
 * @typedef {{move: Move, text: string, taken: Card[], points: number}} MoveOption
 * @typedef {Step & {round: number, turn: number}} MatchStep
 * @typedef {{round: number, rows: Card[][], points: Record<string, number>}} RoundEnd
 */

/**
 * @typedef {object} PublicView
 * @property {number} prompt
 * @property {string | null} text
 * @property {number} round
 * @property {number} turns_played
 * @property {Card[][]} rows
 * @property {Marker | null} marker
 * @property {State["specials"]} specials
 * @property {State["x_rows"]} x_rows
 * @property {Card[]} face_up
 * @property {Record<string, number[]>} revealed
 * @property {Record<string, number>} hand_sizes
 * @property {MatchStep[]} steps
 * @property {{code: string, message: string}[]} notes
 * @property {RoundEnd | null} round_ended
 * @property {Record<string, number>} scores
 * @property {Standing[]} standings
 * @property {boolean} game_over
 * @property {string[]} winners
 */

/**
 * @typedef {{hand: Card[], special_cards: string[], options: MoveOption[]}} PrivateView
 * @typedef {{match: Match, public: PublicView, private: Record<string, PrivateView>}} MatchAnswer
 */

export {};
