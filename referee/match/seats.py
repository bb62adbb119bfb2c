"""What can be seen of the number game: by everyone, and from one seat. Bots see no more."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from referee.engine.cards import Cards
from referee.engine.events import Event, Placed
from referee.engine.game import Game
from referee.engine.position import Position
from referee.engine.state import Choice, Play
from referee.engine.step import Pause, advance, pause
from referee.engine.validation.plays import cards_due
from referee.match.move import Move
from referee.match.number_state import NumberMatchState, Played
from referee.match.views import MoveOption, Private, Public
from referee.narration import questions
from referee.narration.answers import Note, Step
from referee.narration.steps import steps
from referee.text.phrases import Phrase, joined, listing, plural, say, sentences


@dataclass(frozen=True)
class Seat:
    """One player's knowledge: the start of this turn, and what has been shown and chosen in it."""

    game: Game
    player: str
    position: Position
    plays: Sequence[Play]
    choices: Sequence[Choice]
    gone: Cards


def seat_of(progress: NumberMatchState, player: str) -> Seat:
    game = progress.game
    position = game.seen_from(progress.players.index(player), progress.position)
    choices = progress.turns[-1].choices if progress.pause else ()
    gone = tuple(card for take in progress.takes for card in take.pile)
    return Seat(game, player, position, _shown(progress), choices, gone)


def _shown(progress: NumberMatchState) -> Sequence[Play]:
    if progress.pause:
        return progress.turns[-1].plays
    if progress.game.rulebook.reveal == "together":
        return ()
    return [Play(player, card) for player, cards in progress.chosen.items() for card in cards]


def _now(progress: NumberMatchState) -> Position:
    if progress.pause:
        return progress.pause.table.position()
    if draft := progress.draft:
        seats = len(progress.players)
        first = draft.seat - len(progress.picks)
        hands = (progress.picks[(seat - first) % seats :: seats] for seat in range(seats))
        return progress.position._replace(hands=tuple(tuple(sorted(hand)) for hand in hands))
    return progress.position


def asked(progress: NumberMatchState) -> Phrase:
    waiting = progress.waiting_for
    if progress.pause:
        return questions.asked(progress.pause.question)
    if progress.draft:
        return say("{player} must pick a card for the hand.", player=waiting[0])
    must = plural(
        "{players} must play.", "{players} must all play.", len(waiting), players=listing(waiting)
    )
    sizes = progress.game.rulebook.cards_per_turn
    return sentences(must, cards_due(sizes) if sizes[-1] > 1 else None)


def public(progress: NumberMatchState) -> Public:
    game, now, over = progress.game, _now(progress), not progress.waiting_for
    seen = game.seen_from(None, now)
    pile_sizes = dict.fromkeys(progress.players, 0)
    for take in progress.takes + (progress.pause.table.takes if progress.pause else []):
        pile_sizes[take.player] += len(take.pile)
    revealed = now.known_hands() if progress.draft else {}
    for play in _shown(progress):
        revealed[play.player] = (*revealed.get(play.player, ()), play.card)
    return Public(
        waiting_for=progress.waiting_for,
        text=None if over else asked(progress),
        round=progress.round,
        turns_played=progress.position.turns_played or 0,
        rows=seen.rows,
        marker=seen.marker,
        **({} if progress.draft else game.extra_field(seen.players, seen.extras)),
        face_up=progress.draft.cards if progress.draft else (),
        revealed=revealed,
        hand_sizes={player: len(hand) for player, hand in now.known_hands().items()},
        pile_sizes=pile_sizes,
        steps=_untold_steps(progress),
        notes=list(_notes(progress)),
        scores=progress.scores,
        standings=progress.standings,
        game_over=over,
        winners=progress.winners,
    )


def _notes(progress: NumberMatchState) -> Iterator[Note]:
    for number, finished in list(enumerate(progress.finished, 1))[progress.rounds_told :]:
        points = joined(", ", map("{} {}".format, progress.players, finished.points))
        message = say("Round {round} is over: {points}.", round=number, points=points)
        yield Note("round_over", message)
    if progress.pause:
        yield from questions.further_takes(progress.game, progress.pause)


def _untold_steps(progress: NumberMatchState) -> list[Step[int]]:
    game, untold = progress.game, []
    for turn in progress.untold:
        untold += steps(game, turn.position.marker, _events(game, turn))
    told = _events(game, progress.told) if progress.told else ()
    return untold[sum(isinstance(event, Placed) for event in told) :]


def _events(game: Game, turn: Played) -> list[Event]:
    events: list[Event] = []
    with suppress(Pause):
        advance(game, *turn, pause, events)
    return events


def private(progress: NumberMatchState, player: str) -> Private:
    game, seat = progress.game, progress.players.index(player)
    own = game.seen_from(seat, _now(progress))
    chosen = () if progress.pause else progress.chosen.get(player, ())
    hand = own.hands_after([Play(player, card) for card in chosen])[seat]
    extras = game.rulebook.extras
    return Private(
        hand=sorted(hand or ()),
        chosen=chosen,
        special_cards=extras.cards_held(seat, own.extras) if extras else (),
        options=_options(progress, player) if player in progress.waiting_for else [],
    )


def _options(progress: NumberMatchState, player: str) -> list[MoveOption]:
    options = progress.options(player)
    if progress.pause:
        question = progress.pause.question
        texts = [questions.offered(progress.game, question, offer) for offer in question.offers]
    else:
        texts = [_text(progress.game, move) for move in options]
    return list(map(MoveOption, options, texts))


def _text(game: Game, move: Move) -> Phrase:
    if not move.cards:
        return say("Pick the {card}", card=move.pick)
    if len(move.cards) == 1:
        return say("Play the {card}", card=move.cards[0])
    first, second = move.cards
    if game.rulebook.reveal == "one_player":
        return say("Play the {first}, then the {second}", first=first, second=second)
    return say("Play the {first} and the {second}", first=first, second=second)
