"""A whole game in Python, and the view of it that a bot is given."""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from hashlib import sha256
from random import Random
from typing import Any, Literal, Self

from referee.advice import Advice
from referee.advice.ranking import DEFAULT_SAMPLES, MAX_SAMPLES
from referee.engine.faults import Fault, Refusal
from referee.engine.state import MAX_COUNT, Rules
from referee.junior.state import Rules as JuniorRules
from referee.match.bots import BOTS, bot_move, legal_move, let_bots_move
from referee.match.move import Move
from referee.match.state import MatchState
from referee.match.views import HandView, Private, Public, TableView
from referee.text.languages import ENGLISH, translated
from referee.wire import codec, matches
from referee.wire.fields import Integer, Name, OneOf, Shape
from referee.wire.language import speaking
from referee.wire.schemas import pieces
from referee.wire.schemas.match import MatchRequestSchema, MoveSchema, StoredMatchSchema

BotFunction = Callable[["Seat"], Move]
Bot = Literal["random", "careful", "strong"] | BotFunction


_START, _MOVE, _STORED = MatchRequestSchema(), MoveSchema(), StoredMatchSchema()

# The single arguments of Match's methods are checked as a request's fields are.
_ARGUMENTS: dict[str, Any] = {
    name: Shape.from_dict({name: field})()
    for name, field in {
        "player": Name(required=True),
        "bot": OneOf(BOTS, required=True),
        "prompt": Integer(0, MAX_COUNT, required=True),
        "since": Integer(0, MAX_COUNT, required=True),
        "seed": pieces.seed(required=True),
        "samples": Integer(1, MAX_SAMPLES, required=True),
    }.items()
}


class Match:
    """A game from its first deal to its winners.

    `rules` is a `Rules`, or a `JuniorRules` for Junior. `bots` maps players to "random",
    "careful", "strong", or a function from a `Seat` to a `Move`; bots move as soon as they can.
    Sentences come in `language`. Whatever is wrong raises `Refusal`.

    >>> match = Match(["Ann", "Bob"], Rules(hand_size=2, round_count=1), seed=6,
    ...               bots={"Bob": "careful"})
    >>> match.options("Ann")
    [Move('Ann', cards=(37,)), Move('Ann', cards=(63,))]
    >>> while not match.game_over:
    ...     match.play(match.options("Ann")[0])
    >>> match.winners
    ['Bob']
    """

    def __init__(
        self,
        players: Sequence[str],
        rules: Rules | JuniorRules | None = None,
        *,
        seed: int | None = None,
        bots: Mapping[str, Bot] | None = None,
        language: str = ENGLISH,
    ) -> None:
        functions = _functions_among(bots)
        request = {
            "players": players,
            "game": "junior" if isinstance(rules, JuniorRules) else "classic",
            "rules": vars(rules) if isinstance(rules, Rules | JuniorRules) else rules,
            "seed": seed,
            # The schema knows only built-in bots, so one of them stands in for each function while
            # the request is checked.
            "bots": {**bots, **dict.fromkeys(functions, "random")} if bots and functions else bots,
        }
        with speaking(language) as language:
            loaded = _START.parse(request)
            state = matches.start(loaded)
        self._begin(state, {**loaded.get("bots", {}), **functions}, language)

    @classmethod
    def load(cls, saved: Mapping[str, Any], *, language: str = ENGLISH) -> Self:
        """Continue a match from what `save` gave, or from the `match` of an HTTP answer."""
        return cls._load_with_functions(saved, {}, language)

    @classmethod
    def _load_with_functions(
        cls, saved: Mapping[str, Any], functions: Mapping[str, BotFunction], language: str
    ) -> Self:
        with speaking(language) as language:
            stored = _STORED.parse(saved)
            state = matches.resume(stored)
        match = cls.__new__(cls)
        match._begin(state, {**stored.bots, **functions}, language)
        return match

    def _begin(self, state: MatchState, bots: Mapping[str, Bot], language: str) -> None:
        self._state, self._bots, self._language = state, bots, language
        # The options last handed out. Until the next move, they need no checking.
        self._offered: Sequence[Move] = ()
        # Where the steps of `public()` start, unless it is told otherwise.
        self._since = state.prompt
        let_bots_move(state, bots, self._decision)

    @property
    def players(self) -> tuple[str, ...]:
        return self._state.players

    @property
    def waiting_for(self) -> tuple[str, ...]:
        """The players who may move now, in any order."""
        return self._state.waiting_for

    @property
    def prompt(self) -> int:
        """A number that starts at 0, and rises whenever players are asked something new."""
        return self._state.prompt

    @property
    def round(self) -> int:
        """The round being played, counted from 1."""
        return self._state.round

    @property
    def game_over(self) -> bool:
        return not self._state.waiting_for

    @property
    def scores(self) -> dict[str, int]:
        """Each player's points so far, this round's included."""
        return dict(self._state.scores)

    @property
    def winners(self) -> list[str]:
        """The winners; empty until the game is over."""
        return list(self._state.winners)

    @property
    def record(self) -> dict[str, Any] | None:
        """The game record, ready for JSON. None until the game is over, and on a redealt match."""
        return self.record_so_far() if self.game_over and self._state.may_be_saved else None

    def record_so_far(self) -> dict[str, Any]:
        """Return the record of every finished turn, as for a game that is abandoned."""
        self._check_may_be_saved()
        return _as_json(self._state.record())

    def options(self, player: str) -> list[Move]:
        """List that player's legal moves; there are none unless they are waited for."""
        if player not in self._state.waiting_for:
            self._check_seated(player)
            return []
        self._offered = self._state.options(player)
        return [*self._offered]

    def play(self, move: Move, *, prompt: int | None = None) -> None:
        """Play a move, and then the bots' moves. An illegal move changes nothing.

        Give the `prompt` that the move answers to have it refused if the match has moved on.
        """
        state = self._state
        try:
            if prompt is not None:
                state.check_prompt(_checked("prompt", prompt))
            for offered in self._offered:
                if offered is move:
                    break
            else:
                move = legal_move(state, _MOVE.parse(move))
            self._offered = ()
            self._since = state.prompt
            state.play(move)
        except Refusal:
            # `speaking` costs as much as a move, so enter it only when there is a refusal.
            with speaking(self._language):
                raise
        if self._bots:
            let_bots_move(state, self._bots, self._decision)

    def suggest(self, player: str, bot: Bot = "strong") -> Move:
        """Return the move that this bot would make in the player's seat, without playing it."""
        with speaking(self._language):
            _checked("player", player)
            if not callable(bot):
                _checked("bot", bot)
            self._state.check_waited_for(player)
        return self._decision(self._state, player, bot)

    def advise(self, player: str, *, seed: int = 0, samples: int = DEFAULT_SAMPLES) -> Advice:
        """Rank the cards of a player who is to play one, going only by what they can see."""
        with speaking(self._language):
            seed, samples = _checked("seed", seed), _checked("samples", samples)
            return translated(self._state.advice(player, seed, samples), self._language)

    def public(self, since: int | None = None) -> Public:
        """Return what everyone may see.

        Its steps and notes start at the prompt `since`, or else at the last call of `play`.
        """
        with speaking(self._language):
            since = self._since if since is None else _checked("since", since)
            self._state.check_since(since)
        return translated(self._state.public(since), self._language)

    def private(self, player: str) -> Private:
        """Return what that player alone may see."""
        self._check_seated(player)
        return translated(self._state.private(player), self._language)

    def seat(self, player: str) -> "Seat":
        """Return all that this player can see, as a bot is given it."""
        self._check_seated(player)
        snapshot = self._state.copy()
        snapshot.may_be_saved = False
        return Seat(self._with_state(snapshot, bots={}), player)

    def copy(self) -> Self:
        """Return an exact copy, which can be played without changing this match.

        It keeps every secret: the real hands, the cards chosen face down, later deals and the bots'
        random choices. A bot that searches on it would see the future; use `redeal` for that.
        """
        return self._with_state(self._state.copy(), self._bots)

    def redeal(self, player: str, seed: int | None = None) -> Self:
        """Return a match that looks the same to this player, with every secret drawn afresh.

        The other hands, the cards chosen face down, later deals and the bots' luck are new. The
        same seed gives the same guess. A redealt match can be played, but has no record and
        cannot be saved.

        >>> match = Match(["Ann", "Bob"], seed=6)
        >>> guess = match.redeal("Ann", seed=1)
        >>> guess.private("Ann") == match.private("Ann")
        True
        >>> guess.private("Bob") == match.private("Bob")
        False
        """
        self._check_seated(player)
        random = Random(None if seed is None else _checked("seed", seed))
        return self._with_state(self._state.redealt(player, random), self._bots)

    def save(self) -> dict[str, Any]:
        """Return the whole match, every secret included, ready for JSON.

        Every later release loads it. A bot that is a function is not saved, so its seat is a
        person's after loading.
        """
        self._check_may_be_saved()
        built_in = {player: bot for player, bot in self._bots.items() if isinstance(bot, str)}
        return _as_json(matches.store(self._state, built_in))

    def _decision(self, state: MatchState, player: str, bot: Bot) -> Move:
        """Return the legal move that a bot makes for a player who is waited for."""
        if isinstance(bot, str):
            return bot_move(state, player, bot)
        move, options = bot(self.seat(player)), state.options(player)
        if not isinstance(move, Move) or move.player != player:
            raise _bad_bot(player, move, "A bot must return one of `seat.options`.")
        if move in options:
            # Not the bot's own move, which may hold 17.0 for 17.
            return options[options.index(move)]
        try:
            return legal_move(state, _MOVE.parse(move))
        except Refusal as refusal:
            raise _bad_bot(player, move, refusal.faults[0].message) from None

    def _with_state(self, state: MatchState, bots: Mapping[str, Bot]) -> Self:
        twin = type(self).__new__(type(self))
        vars(twin).update(vars(self), _state=state, _bots=bots, _offered=())
        return twin

    def _check_seated(self, player: str) -> None:
        if player not in self._state.players:
            with speaking(self._language):
                self._state.check_seated(player)

    def _check_may_be_saved(self) -> None:
        if not self._state.may_be_saved:
            message = "A seat or a redealt match is only a guess at the game; it cannot be saved."
            raise Refusal(Fault("inconsistent_state", None, message))

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        load = partial(type(self)._load_with_functions, language=self._language)
        return load, (self.save(), _functions_among(self._bots))

    def __repr__(self) -> str:
        return f"<Match {self.scores}, waiting for {list(self.waiting_for)}>"


class Seat(TableView, HandView):
    """All that one player can see at one moment. A bot is a function from this to a `Move`.

    It has the table as `Public` has it (`rows`, `seen`, `scores` and so on), the `hand` as
    `Private` has it, and `player`, `players`, `rules` and `options`. It makes no sentences.

    >>> def highest_card(seat):
    ...     return seat.options[-1] if seat.options[0].cards else seat.options[0]
    >>> match = Match(["Ann", "Bob"], Rules(hand_size=2), seed=6)
    >>> match.seat("Ann").hand
    [37, 63]
    >>> match.suggest("Ann", highest_card)
    Move('Ann', cards=(63,))
    """

    def __init__(self, match: Match, player: str) -> None:
        self._match, state = match, match._state
        TableView.__init__(self, **vars(state.table_view()))
        HandView.__init__(self, **vars(state.hand_view(player)))
        self.player, self.players, self.rules = player, state.players, state.rules
        # The player's legal moves; where one is a row to take, the cheapest comes first.
        self.options = match.options(player)
        # Random numbers for the bot. They repeat with the match's seed, but do not reveal it.
        self.random = Random(sha256(state.luck(player).encode()).digest())

    def redeal(self, seed: int | None = None) -> Match:
        """Return one guess at the whole match, as `Match.redeal` does, but with no bot in it.

        Without a seed, one is drawn from `random`.
        """
        if seed is None:
            seed = self.random.getrandbits(32)
        return self._match.redeal(self.player, seed)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Seat) and self._visible() == other._visible()

    def __repr__(self) -> str:
        return f"<Seat of {self.player!r}: hand {self.hand}, rows {self.rows}>"

    def _visible(self) -> dict[str, object]:
        return {k: v for k, v in vars(self).items() if k not in ("_match", "random")}


def _checked(name: str, value: object) -> Any:
    """Return one argument as it is loaded. Raises Refusal if it is of the wrong kind, or None."""
    return _ARGUMENTS[name].parse({name: value})[name]


def _functions_among(bots: object) -> dict[str, BotFunction]:
    if not isinstance(bots, Mapping):
        return {}
    return {player: bot for player, bot in bots.items() if callable(bot)}


def _bad_bot(player: str, returned: object, reason: str) -> Refusal:
    message = f"The bot {player} returned {returned!r:.100}. {reason}"
    return Refusal(Fault("illegal_choice", None, message, player))


def _as_json(value: object) -> dict[str, Any]:
    """Return the dicts and lists that a client would get over HTTP."""
    plain: dict[str, Any] = json.loads(codec.encode(value))
    return plain
