// The types of the API's requests and answers, as far as the page uses them. openapi.yaml
// describes each field.

/**
 * @typedef {number | string[]} Card A number, or in Junior a list of animals.
 * @typedef {{card: number, bullheads: number, copies: number}} DeckCard
 * @typedef {{row: number, direction?: "up" | "down" | null}} Marker
 * @typedef {{player: string, card: Card}} Play
 * @typedef {{kind: string, row?: number, card?: number}} Special
 * @typedef {{player: string, card?: Card, row?: number, special?: Special}} Choice A player's answer
 *   to a question in a turn. Some variants have other fields, which the page passes on untouched.
 * @typedef {{code: string, pointer: string | null, message: string}} Fault
 * @typedef {{player: string, score: number, place: number}} Standing
 * @typedef {"per_round" | "running" | "countdown" | "totals"} Notation
 * @typedef {{game?: string | null, rules?: Rules | null}} Way Which game is played, and how.
 */

/**
 * The variants and settings of a game. `mode`, `winner` and `animals` are only for Junior.
 * @typedef {object} Rules
 * @property {string[] | null} [variants]
 * @property {number | null} [target]
 * @property {string | null} [end_when]
 * @property {number | null} [round_count]
 * @property {number | null} [hand_size]
 * @property {number | null} [row_length]
 * @property {string | null} [scoring]
 * @property {string | null} [mode]
 * @property {string | null} [winner]
 * @property {string[] | null} [animals]
 */

/**
 * One way to play, as `/v1/variants` lists it.
 * @typedef {object} Variant
 * @property {string} id
 * @property {string} game
 * @property {string} name
 * @property {string} summary
 * @property {string[]} how_to_play
 * @property {string[]} [tips] Only the classic game has them.
 * @property {string[]} [common_mistakes] Only the classic game has them.
 * @property {number} min_players
 * @property {number} max_players
 * @property {string[]} combines_with
 * @property {number} cards_per_turn
 * @property {boolean} simultaneous
 * @property {string | null} marker_name
 * @property {Marker[]} marker_positions
 * @property {boolean} scored_by_piles
 * @property {string} sourcing
 * @property {number} row_count
 * @property {number} most_rows
 * @property {number[] | null} row_lengths
 * @property {boolean} has_starters
 * @property {boolean} marker_fills_a_place
 * @property {boolean} has_advice
 * @property {boolean} has_x_rows
 * @property {{kind: string, name: string, summary: string, names: string[]}[]} special_cards
 */

/**
 * The answer of `/v1/variants`.
 * @typedef {object} Catalogue
 * @property {Variant} classic
 * @property {Variant[]} variants
 * @property {{year: number, animals: {id: string, name: string}[]}[]} junior_boxes
 * @property {{setting: string, min: number, max: number}[]} setting_ranges
 * @property {number} max_name_length
 */

/**
 * A game between two turns.
 * @typedef {object} State
 * @property {Rules | null} [rules]
 * @property {Card[][]} rows
 * @property {string[] | null} [players]
 * @property {number | null} [turns_played]
 * @property {Marker | null} [marker]
 * @property {Record<string, number>} [scores]
 * @property {Record<string, number[]>} [taken]
 * @property {Record<string, number[]>} [hands]
 * @property {Record<string, number[]> | null} [x_rows]
 * @property {{stops?: number[], sevens?: number[], points?: Record<string, number>}} [specials]
 */

/**
 * What one card did.
 * @typedef {object} Step
 * @property {string} player
 * @property {Card} card
 * @property {number} row
 * @property {Card[]} taken
 * @property {number} points
 * @property {Card[]} row_after
 * @property {{special?: Choice["special"]} | null} [reason]
 * @property {Pick<State, "rows" | "specials" | "x_rows"> | null} [table] All that lies face up,
 *   in variants where a card can change more than its row.
 * @property {Marker | null} marker
 * @property {string} text
 */

/**
 * The choice that a turn waits for, and the table at that moment.
 * @typedef {object} Pending
 * @property {string} player
 * @property {Card} card
 * @property {string} kind
 * @property {string} text
 * @property {Card[][]} rows
 * @property {Step["table"]} [table]
 * @property {Marker | null} marker
 * @property {{choice: Choice, taken: Card[], points: number, text: string}[]} options
 */

/**
 * @typedef {object} Turn
 * @property {Step[]} steps
 * @property {Pending | null} pending
 * @property {State} state
 * @property {boolean | null} round_over
 * @property {Record<string, number>} penalties
 * @property {string | null} next_player
 * @property {{message: string}[]} notes
 */

/**
 * One round of a record. An opened file may have more fields, which the page keeps untouched.
 * @typedef {object} RecordedRound
 * @property {Card[][] | null} [rows]
 * @property {number | null} [turns_played]
 * @property {Marker | null} [marker]
 * @property {{plays: Play[], choices?: Choice[] | null, claimed?: object}[] | null} [turns]
 * @property {Record<string, number[]> | null} [piles]
 * @property {string[] | null} [absent]
 * @property {{penalties?: Record<string, number> | null} | null} [claimed]
 */

/**
 * A number game's record. The page keeps Junior in this shape too, as a game of one round.
 * @typedef {object} GameRecord
 * @property {1} format
 * @property {string | null} [game]
 * @property {Record<string, unknown> | null} [meta]
 * @property {Rules | null} [rules]
 * @property {string[]} players
 * @property {Record<string, number> | null} [scores_before]
 * @property {RecordedRound[]} rounds
 * @property {{scores?: Record<string, number> | null} | null} [claimed]
 */

/**
 * Something that is wrong or unknown in a game.
 * @typedef {object} Finding
 * @property {string} code
 * @property {"error" | "warning"} severity
 * @property {string | null} pointer
 * @property {number | null} round
 * @property {number | null} turn
 * @property {string | null} player
 * @property {number | null} line
 * @property {number | null} column
 * @property {unknown} expected
 * @property {unknown} actual
 * @property {string} message
 */

/**
 * One round in a report.
 * @typedef {object} RoundScore
 * @property {number} round
 * @property {Record<string, number | null>} penalties
 * @property {Record<string, number | null>} running
 * @property {boolean} counted
 * @property {string[] | null} [absent]
 * @property {boolean | null} complete
 * @property {Marker | null} starting_marker
 * @property {{steps: Step[], rows: Card[][], marker: Marker | null, certain: boolean}[]} turns
 */

/**
 * The check of a game: its verdict, findings and result.
 * @typedef {object} Report
 * @property {"consistent" | "inconsistent" | "undetermined"} verdict
 * @property {Finding[]} findings
 * @property {Rules} rules
 * @property {string[]} players
 * @property {number | null} target
 * @property {number | null} last_round
 * @property {RoundScore[]} rounds
 * @property {Standing[] | null} standings
 * @property {string[]} [left]
 * @property {{last_place: number, average: number} | null} [newcomer_totals]
 * @property {Record<string, number>} [scores_before]
 * @property {boolean | null} game_over
 * @property {number | null} ended_after_round
 * @property {string[] | null} winners
 * @property {Record<string, number> | null} scores
 * @property {Partial<Report> | null} as_written
 */

/**
 * What a checked file adds to the report on each of its games: how it was read.
 * @typedef {object} Reading
 * @property {string} title
 * @property {string} reading
 * @property {Notation | null} notation
 * @property {string | null} [date]
 * @property {string | null} [worksheet]
 * @property {{line: number, column: number, text: string}[] | null} [cells]
 * @property {object | null} record
 * @property {Rules | null} [junior]
 * @typedef {Report & Reading} CheckedGame
 */

/**
 * @typedef {object} CheckedFile
 * @property {string} kind
 * @property {CheckedGame[]} games
 * @property {{player: string, games: number, wins: number, mean_place: number | null,
 *   mean_points: number | null}[]} players
 * @property {{message: string}[]} notes
 */

/**
 * One card in the advice, and what it can be expected to cost.
 * @typedef {object} RankedCard
 * @property {number} card
 * @property {number} expected_points
 * @property {number | null} margin
 * @property {number} take_probability
 * @property {string} text
 */

/**
 * Return a player's entry in an object keyed by name, or undefined. A plain lookup would find
 * something for a player named "constructor".
 * @template T
 * @param {Record<string, T> | null | undefined} byName
 * @param {string} name
 */
export function entryFor(byName, name) {
  return byName && Object.hasOwn(byName, name) ? byName[name] : undefined;
}
