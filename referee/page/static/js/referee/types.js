// The parts of openapi.yaml that the page uses.

/**
 * @typedef {number | string[]} Card A number, or in Junior a list of animals.
 * @typedef {{card: number, bullheads: number, copies: number}} DeckCard
 * @typedef {{row: number, direction?: "up" | "down" | null}} Marker
 * @typedef {{player: string, card: number}} Play
 * @typedef {{player: string, card?: number, row?: number, first?: number}} Choice
 * @typedef {{code: string, pointer: string | null, message: string}} Fault
 * @typedef {{player: string, score: number, place: number}} Standing
 * @typedef {"per_round" | "running" | "countdown"} Notation
 */

/**
 * @typedef {object} Rules
 * @property {string[] | null} [variants]
 * @property {number | null} [target]
 * @property {string | null} [end_when]
 * @property {number | null} [round_count]
 * @property {number | null} [hand_size]
 * @property {number | null} [row_length]
 * @property {string | null} [scoring]
 */

/**
 * @typedef {object} Variant
 * @property {string} id
 * @property {string} game
 * @property {string} name
 * @property {string} summary
 * @property {number} min_players
 * @property {number} max_players
 * @property {string[]} combines_with
 * @property {number} cards_per_turn
 * @property {boolean} simultaneous
 * @property {string | null} marker_name
 * @property {Marker[]} marker_positions
 * @property {boolean} scored_by_piles
 * @property {string} sourcing
 */

/**
 * @typedef {object} State
 * @property {Rules | null} [rules]
 * @property {number[][]} rows
 * @property {string[] | null} [players]
 * @property {number | null} [turns_played]
 * @property {Marker | null} [marker]
 * @property {Record<string, number>} [scores]
 * @property {Record<string, number[]>} [taken]
 * @property {Record<string, number[]>} [hands]
 */

/**
 * @typedef {object} Step
 * @property {string} player
 * @property {number} card
 * @property {number} row
 * @property {number[]} taken
 * @property {number} points
 * @property {number[]} row_after
 * @property {Marker | null} marker
 * @property {string} text
 */

/**
 * @typedef {object} Pending
 * @property {string} player
 * @property {number} card
 * @property {string} kind
 * @property {Marker | null} marker
 * @property {{choice: Choice, taken: number[], points: number}[]} options
 */

/**
 * @typedef {object} Turn
 * @property {Step[]} steps
 * @property {Pending | null} pending
 * @property {State} state
 * @property {boolean | null} round_over
 * @property {{message: string}[]} notes
 */

/**
 * An opened record may hold more than this; the page passes that on untouched.
 * @typedef {object} RecordedRound
 * @property {number[][] | null} [rows]
 * @property {number | null} [turns_played]
 * @property {Marker | null} [marker]
 * @property {{plays: Play[], choices?: Choice[] | null}[] | null} [turns]
 * @property {Record<string, number[]> | null} [piles]
 * @property {{penalties?: Record<string, number> | null} | null} [claimed]
 */

/**
 * @typedef {object} GameRecord
 * @property {1} format
 * @property {string | null} [game]
 * @property {Record<string, unknown> | null} [meta]
 * @property {Rules | null} [rules]
 * @property {string[]} players
 * @property {Record<string, number> | null} [scores_before]
 * @property {RecordedRound[]} rounds
 * @property {object | null} [claimed]
 */

/**
 * @typedef {object} Finding
 * @property {string} code
 * @property {"error" | "warning"} severity
 * @property {string | null} pointer
 * @property {number | null} round
 * @property {number | null} turn
 * @property {string | null} player
 * @property {unknown} expected
 * @property {unknown} actual
 * @property {string} message
 */

/**
 * @typedef {object} RoundScore
 * @property {number} round
 * @property {Record<string, number | null>} penalties
 * @property {Record<string, number | null>} running
 * @property {boolean} counted
 * @property {Marker | null} starting_marker
 * @property {{steps: Step[], rows: Card[][], marker: Marker | null, certain: boolean}[]} turns
 */

/**
 * @typedef {object} Report
 * @property {"consistent" | "inconsistent" | "undetermined"} verdict
 * @property {Finding[]} findings
 * @property {Rules} rules
 * @property {string[]} players
 * @property {number | null} target
 * @property {number | null} last_round
 * @property {RoundScore[]} rounds
 * @property {Standing[] | null} standings
 * @property {boolean | null} game_over
 * @property {number | null} ended_after_round
 * @property {string[] | null} winners
 * @property {Notation | null} [notation]
 */

/**
 * @typedef {object} RankedCard
 * @property {number} card
 * @property {number} expected_points
 * @property {number | null} margin
 * @property {number} take_probability
 * @property {string} text
 */

/**
 * Reads a map by player. A plain lookup would find something for a player named "constructor".
 * @template T
 * @param {Record<string, T> | null | undefined} byName
 * @param {string} name
 */
export function entryFor(byName, name) {
  return byName && Object.hasOwn(byName, name) ? byName[name] : undefined;
}
