"""A whole game in-process."""

import json
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, Literal, Self

from referee.engine.faults import Refusal
from referee.engine.state import Rules
from referee.junior.state import Rules as JuniorRules
from referee.match.bots import BOTS, bot_move, legal_move, let_bots_move
from referee.match.move import Move
from referee.match.state import MatchState
from referee.match.views import Private, Public
from referee.text.languages import ENGLISH, translated
from referee.wire import codec, matches
from referee.wire.fields import Name, OneOf, Shape
from referee.wire.language import speaking
from referee.wire.schemas.match import MatchRequestSchema, MoveSchema, StoredMatchSchema

Bot = Literal["random", "careful", "strong"]


class _Suggestion(Shape):
    player = Name(required=True)
    bot = OneOf(BOTS, required=True)


_START, _MOVE, _STORED = MatchRequestSchema(), MoveSchema(), StoredMatchSchema()
_SUGGESTION = _Suggestion()


class Match:
    """A game from its first deal to its winners. Bots make their moves as soon as they can.

    Sentences and refusals come in `language`. Whatever is wrong raises Refusal.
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
        game = "junior" if isinstance(rules, JuniorRules) else "classic"
        settings = vars(rules) if isinstance(rules, Rules | JuniorRules) else rules
        request = {"players": players, "game": game, "rules": settings, "seed": seed, "bots": bots}
        with speaking(language) as language:
            loaded = _START.parse(request)
            self._begin(matches.start(loaded), loaded.get("bots", {}), language)

    @classmethod
    def load(cls, saved: Mapping[str, Any], *, language: str = ENGLISH) -> Self:
        """From `save`, or from the `match` of an answer over HTTP."""
        match = cls.__new__(cls)
        with speaking(language) as language:
            stored = _STORED.parse(saved)
            match._begin(matches.resume(stored, since=0), stored.bots, language)
        return match

    def _begin(self, state: MatchState, bots: Mapping[str, str], language: str) -> None:
        self._state, self._bots, self._language = state, bots, language
        # The last options handed out. While they stand, they need no checking.
        self._offered: Sequence[Move] = ()
        self._since = state.prompt
        let_bots_move(state, bots)

    @property
    def players(self) -> tuple[str, ...]:
        return self._state.players

    @property
    def waiting_for(self) -> tuple[str, ...]:
        """Who may move now, in any order."""
        return self._state.waiting_for

    @property
    def game_over(self) -> bool:
        return not self._state.waiting_for

    @property
    def scores(self) -> dict[str, int]:
        return dict(self._state.scores)

    @property
    def winners(self) -> list[str]:
        """Empty until the game is over."""
        return list(self._state.winners)

    @property
    def record(self) -> dict[str, Any] | None:
        """The game record, ready for JSON, once the game is over."""
        return _plain(self._state.record()) if self.game_over else None

    def options(self, player: str) -> list[Move]:
        """Every legal move of that player; none unless they are waited for."""
        if player not in self._state.waiting_for:
            with speaking(self._language):
                self._state.check_seated(player)
            return []
        self._offered = self._state.options(player)
        return list(self._offered)

    def play(self, move: Move) -> None:
        """An illegal move changes nothing."""
        state = self._state
        try:
            for offered in self._offered:
                if offered is move:
                    break
            else:
                move = legal_move(state, _MOVE.parse(move))
            self._offered = ()
            self._since = state.prompt
            state.play(move)
            if self._bots:
                let_bots_move(state, self._bots)
        except Refusal:
            with speaking(self._language):
                raise

    def suggest(self, player: str, bot: Bot = "strong") -> Move:
        """The move that such a bot would make in that player's seat."""
        with speaking(self._language):
            _SUGGESTION.parse({"player": player, "bot": bot})
            self._state.check_waited_for(player)
            return bot_move(self._state, player, bot)

    def public(self) -> Public:
        """What everyone may see, with the steps since the last `play`."""
        return translated(self._state.public(self._since), self._language)

    def private(self, player: str) -> Private:
        """What that player alone may see."""
        with speaking(self._language):
            self._state.check_seated(player)
        return translated(self._state.private(player), self._language)

    def save(self) -> dict[str, Any]:
        """All there is to know, ready for JSON. Every later release loads it."""
        return _plain(matches.store(self._state, self._bots))

    def copy(self) -> Self:
        """A match that goes its own way from here."""
        twin = type(self).__new__(type(self))
        vars(twin).update(vars(self), _state=self._state.copy())
        return twin

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        return partial(type(self).load, language=self._language), (self.save(),)

    def __repr__(self) -> str:
        return f"<Match {self.scores}, waiting for {list(self.waiting_for)}>"


def _plain(value: object) -> dict[str, Any]:
    plain: dict[str, Any] = json.loads(codec.encode(value))
    return plain
