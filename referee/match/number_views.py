"""What can be seen of a match of the number game: by everyone, and from one seat."""

from collections import Counter

from referee.engine.game import Game
from referee.engine.position import Position
from referee.engine.state import Play
from referee.engine.validation.plays import cards_due
from referee.match.history import news_since
from referee.match.move import Move
from referee.match.number_state import NumberMatchState
from referee.match.views import HandView, MoveOption, Private, Public, TableView
from referee.narration import questions
from referee.text.phrases import Phrase, listing, plural, say, sentences


def position_now(match: NumberMatchState) -> Position:
    """Return the cards as they lie now, even in the middle of a turn or a draft."""
    if match.pause:
        return match.pause.table.position()
    if draft := match.draft:
        return match.position._replace(hands=tuple(tuple(sorted(hand)) for hand in draft.hands))
    return match.position


def seen_cards(match: NumberMatchState) -> list[int]:
    """List this round's starters and every card revealed since, in ascending order."""
    rulebook = match.game.rulebook
    cards = [card for row in match.starters for card in row]
    for turn in match.turns:
        cards += [play.card for play in turn.plays]
        if rulebook.cards_placed:
            cards += [play.card for play in rulebook.cards_placed(turn.plays, turn.choices)]
    if not match.pause:
        cards += [play.card for play in match.shown_plays()]
    if rulebook.hands_grow or rulebook.cards_placed:
        # A card that went back into a hand can be revealed again, but is still one card.
        return sorted((Counter(cards) & match.game.copies).elements())
    return sorted(cards)


def asked(match: NumberMatchState) -> Phrase:
    """Say what those who are waited for must do."""
    waiting = match.waiting_for
    if match.pause:
        return questions.asked(match.pause.question)
    if match.draft:
        return say("{player} must pick a card for the hand.", player=waiting[0])
    must = plural(
        "{players} must play.", "{players} must each play.", len(waiting), players=listing(waiting)
    )
    sizes = match.game.rulebook.cards_per_turn
    return sentences(must, cards_due(sizes) if sizes[-1] > 1 else None)


def table_view(match: NumberMatchState) -> TableView:
    game, now = match.game, position_now(match)
    visible = game.seen_from(None, now)
    pile_sizes = dict.fromkeys(match.players, 0)
    for take in match.takes + (match.pause.table.takes if match.pause else []):
        pile_sizes[take.player] += len(take.pile)
    revealed = now.known_hands() if match.draft else {}
    for play in match.shown_plays():
        revealed[play.player] = (*revealed.get(play.player, ()), play.card)
    return TableView(
        round=match.round,
        turns_played=match.position.turns_played or 0,
        rows=visible.rows,
        marker=visible.marker,
        **({} if match.draft else game.extra_field(visible.players, visible.extras)),
        face_up=match.draft.cards if match.draft else (),
        revealed=revealed,
        seen=seen_cards(match),
        hand_sizes={player: len(hand) for player, hand in now.known_hands().items()},
        pile_sizes=pile_sizes,
        scores=match.scores,
    )


def public(match: NumberMatchState, since: int) -> Public:
    news = news_since(match, since)
    if match.pause:
        news.notes += questions.further_takes(match.game, match.pause)
    return Public(
        **vars(table_view(match)),
        **vars(news),
        waiting_for=match.waiting_for,
        text=asked(match) if match.waiting_for else None,
        prompt=match.prompt,
        standings=match.standings,
        game_over=not match.waiting_for,
        winners=match.winners,
    )


def hand_view(match: NumberMatchState, player: str) -> HandView:
    game, seat = match.game, match.players.index(player)
    own = game.seen_from(seat, position_now(match))
    chosen = () if match.pause else match.chosen.get(player, ())
    hand = own.hands_after([Play(player, card) for card in chosen])[seat]
    extras = game.rulebook.extras
    return HandView(
        hand=sorted(hand or ()),
        chosen=chosen,
        special_cards=extras.cards_held(seat, own.extras) if extras else (),
    )


def private(match: NumberMatchState, player: str) -> Private:
    options = _worded_options(match, player) if player in match.waiting_for else []
    return Private(**vars(hand_view(match, player)), options=options)


def _worded_options(match: NumberMatchState, player: str) -> list[MoveOption]:
    options = match.options(player)
    if not match.pause:
        return [MoveOption(move, _card_move_text(match.game, move)) for move in options]
    question = match.pause.question
    return [
        MoveOption(move, questions.offered(match.game, question, offer), offer.taken, offer.points)
        for move, offer in zip(options, question.offers, strict=True)
    ]


def _card_move_text(game: Game, move: Move) -> Phrase:
    if not move.cards:
        return say("Pick the {card}", card=move.pick)
    if len(move.cards) == 1:
        return say("Play the {card}", card=move.cards[0])
    first, second = move.cards
    if game.rulebook.reveal == "one_player":
        return say("Play the {first}, then the {second}", first=first, second=second)
    return say("Play the {first} and the {second}", first=first, second=second)
