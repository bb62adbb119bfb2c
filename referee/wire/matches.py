"""Turns loaded requests into a match, and a match into its stored form."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import fields
from hashlib import sha256
from typing import Any

from referee.engine.faults import Fault, Refusal, pointer, refuse, within
from referee.engine.state import Rules
from referee.junior.state import Rules as JuniorRules
from referee.match.start import resume_match, start_match
from referee.match.state import MatchState
from referee.match.stored import StoredMatch
from referee.text.phrases import say
from referee.wire import codec
from referee.wire.handlers import seed_of

_RULES: dict[str, type[Rules | JuniorRules]] = {"classic": Rules, "junior": JuniorRules}
_SETTINGS = {game: {field.name for field in fields(rules)} for game, rules in _RULES.items()}


def start(request: Mapping[str, Any]) -> MatchState:
    rules = _rules(request.get("game", "classic"), request.get("rules", {}))
    return start_match(request["players"], rules, seed_of(request), request.get("bots", {}))


def resume(stored: StoredMatch, since: int | None = None) -> MatchState:
    """Rebuild a match from its stored form.

    If its steps will be asked for from some prompt on, give that as `since` to save a second
    replay.
    """
    rules = _rules(stored.game, stored.rules)
    sealed = stored.seal == _seal(vars(stored), vars(rules))
    return resume_match(stored, rules, sealed=sealed, since=since)


def store(match: MatchState, bots: Mapping[str, str]) -> StoredMatch:
    parts = {"players": match.players, "seed": match.seed, "bots": bots, **match.stored()}
    return StoredMatch(**parts, seal=_seal(parts, parts["rules"]))


def _rules(game: str, settings: Mapping[str, Any]) -> Rules | JuniorRules:
    refuse(
        Fault("incompatible_rules", pointer("rules", name), say("This game has no such setting."))
        for name in settings
        if name not in _SETTINGS[game]
    )
    return _RULES[game](**settings)


def _seal(parts: Mapping[str, Any], rules: Mapping[str, object]) -> str:
    """Return a checksum of what can no longer change: players, rules, seed and earlier rounds.

    If a stored match is edited, its checksum no longer fits, so all of it is played again and
    checked. Anyone can work the checksum out, so it is not a signature.
    """
    settled = parts["players"], rules, parts["seed"], parts.get("rounds", ())[:-1]
    return sha256(codec.encode(settled)).hexdigest()[:32]


@contextmanager
def inside(prefix: str) -> Iterator[None]:
    """Put `prefix` before the pointer of every fault that is raised in this block."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(*within(prefix, refusal.faults)) from None
