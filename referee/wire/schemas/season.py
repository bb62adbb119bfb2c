"""The table across games: the results that go in, and the figures that come out."""

from referee.engine.result import Standing
from referee.engine.state import MAX_COUNT
from referee.scoring.people import Alias
from referee.scoring.season import GameResult, Season
from referee.wire.fields import MAX_NAMES, Integer, ListOf, Name, Object, OneOf, Shape
from referee.wire.schemas import pieces
from referee.wire.schemas.describing import Answer, integer, many, number, one, text

MAX_GAMES = 10_000
MAX_ALIASES = 1_000
# A report's total can be the sum of many rounds, each with the most that can be written.
_MAX_SCORE = 1_000 * MAX_COUNT


class ResultStandingSchema(Shape):
    """A player's total and place, as in a report's `standings`."""

    model = Standing
    player = Name(required=True)
    score = Integer(-_MAX_SCORE, _MAX_SCORE, required=True)
    place = Integer(1, MAX_NAMES, required=True)


class GameResultSchema(Shape):
    """How one game ended. The first four fields can be copied from a report on it."""

    model = GameResult
    players = pieces.names(required=True)
    standings = ListOf(
        Object(ResultStandingSchema, required=True), MAX_NAMES, doc="If the scores are known."
    )
    winners = pieces.names(doc="Read only if there are no standings.")
    left = pieces.names(doc="The game is not among these players' games.")
    game = OneOf(("classic", "junior"), doc="Default classic, which is every number variant.")
    scoring = OneOf(("bullheads", "cards"), doc="As in a number game's rules. Default bullheads.")


class AliasSchema(Shape):
    """Another spelling of a player's name. It is ignored if both names are in one game."""

    model = Alias
    name = Name(required=True)
    player = Name(required=True, doc="The name to go by.")


class SeasonSchema(Shape):
    """The results of some games."""

    model = Season
    games = ListOf(
        Object(GameResultSchema, required=True), MAX_GAMES, required=True, doc="Oldest first."
    )
    aliases = ListOf(
        Object(AliasSchema, required=True),
        MAX_ALIASES,
        doc="Names that differ only in case or spaces need none.",
    )
    player = Name(doc="Whose `history` to give.")


class TallySchema(Answer):
    """One player across the games."""

    player = text("Of spellings that differ only in case or spaces, the most used.")
    games = integer("A game that the player left is not among them.")
    wins = integer("First places, also shared ones and those in a game that stopped early.")
    mean_place = number("Over the games whose scores are known.", null=True)
    mean_points = number(
        "Over the games whose scores are known. If some games count bullheads and others cards, "
        "only over those that count bullheads.",
        null=True,
    )
    opponents_beaten = number(
        "Over the games whose scores are known: the opponents with a worse place, plus half of "
        "those with the same, divided by all opponents. Three decimals.",
        null=True,
    )


class PlayedGameSchema(Answer):
    """A player's result in one game."""

    index = integer("The game's place in the request's `games`, from 0.")
    place = integer()
    player_count = integer("How many were placed.")
    score = integer()
    opponents_beaten = number("In this game.", null=True)
    opponents_beaten_so_far = number("In this game and those before it.", null=True)


class HeadToHeadSchema(Answer):
    """A player's record against one opponent."""

    player = text("The opponent.")
    games = integer()
    ahead = integer("Games finished in a better place than the opponent.")
    level = integer()
    behind = integer()


class HistorySchema(Answer):
    """One player's games whose scores are known."""

    player = text()
    results = many(one(PlayedGameSchema), "In the request's order.")
    opponents = many(one(HeadToHeadSchema), "Most games together first.")


class SeasonTableSchema(Answer):
    """The table across the games."""

    players = many(one(TallySchema), "Best `opponents_beaten` first, then most wins.")
    unit = text(
        "What `mean_points` counts: the first of bullheads, cards and junior_cards that any game "
        "has. Games in another unit count for everything else."
    )
    history = one(HistorySchema, "Null unless `player` names someone in the games.", null=True)
