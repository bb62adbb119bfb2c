"""Every weight that the reader uses. The unit is one wrong cell, and the lightest reading wins.

A weight below 1 only breaks ties, so it can never make a true game look wrong.
"""

from referee.importers.sheets.cells.meanings import Kind

# A rival reading that is at most this much heavier than the best is named in a warning.
CLOSE = 1

# Against a notation
HINT = 0.25  # The least sign against it.
UNANNOUNCED = 0.5  # Nothing on the sheet speaks for it.
UNLIKELY = 0.75  # Something on the sheet speaks against it.
STOPPED_EARLY = 0.5  # Its final totals do not end the game.
ALL_PAST_TARGET = 1  # Everybody would have passed the target in the same round.
ALL_ON_TARGET = 1.25  # Everybody would have ended exactly on the target.

# Against reading the last row as a round, and not as the totals
UNLABELLED = 1.5  # It is the only row without a label.
RULED_OFF = 2.5  # It is the only row under a ruled line.
COINCIDENCE = 1.25  # For each figure, after the second, that is the sum of those above it.

# Against reading a table's rows as rounds, and as games, by the rows' label
ROWS = {
    Kind.BLANK: (0, 0.5),
    Kind.ROUND: (0, 1.5),
    Kind.GAME: (0.5, 0),
    Kind.DATE: (1.5, 0),
    Kind.TABLE: (10, 0),
}
PLAYERS_CHANGE = 1  # Against rounds: the rows have different players.
RANKS_OF_NO_GAME = 1  # Against games: one ranking stands under them all, without totals.
UNFINISHED_GAME = 0.25  # Against games: for each that nobody has ended.

# Against reading a label's word, such as "Som", as a player's name
NAME_AMONG_PLAYERS = -0.5  # It stands between two players.
NAME_AT_EDGE = 1.5  # It stands first or last, where labels do.
SUM_THAT_HOLDS = 1  # For each of its figures that is right as a sum.
