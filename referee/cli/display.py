"""Lays out turns, deals, advice and the ways to play as lines of text."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from referee.advice import Advice
from referee.cli.columns import Columns
from referee.cli.paragraph import Paragraph
from referee.cli.terminal import Shown
from referee.engine.result import Standing
from referee.engine.state import CardsByPlayer, Marker, Specials
from referee.engine.variants.special_cards.state import NAMES as SPECIAL_CARDS
from referee.junior.cards import named
from referee.narration.answers import Option, Pending, Resolution
from referee.text.phrases import Phrase, joined, listing, plural, say, say_in, sentences

# These questions are answered with a row or a card, and the others with a number from a list.
_ANSWERED_BY_VALUE = ("row", "first", "x_card")


def indented(line: str) -> Phrase:
    return joined("", ["  ", line])


def decimal(number: float) -> Phrase:
    whole, tenths = f"{number:.1f}".split(".")
    # Translators: a number such as 2.5.
    return say("{whole}.{tenths}", whole=whole, tenths=tenths)


def _card(card: Any) -> str:
    return str(card) if isinstance(card, int) else named(card)


def cards(held: Iterable[Any]) -> str:
    return joined(" ", map(_card, held)) or "-"


def special_cards(kinds: Iterable[str]) -> str:
    return joined(", ", (SPECIAL_CARDS[kind] for kind in kinds))


def table(
    rows: Sequence[Sequence[Any]],
    marker: Marker | None = None,
    specials: Specials | None = None,
    x_rows: CardsByPlayer | None = None,
) -> Iterator[Shown]:
    """Yield a line for each row, with whatever lies beside it, and for each X row."""
    specials = specials or Specials()
    for number, row in enumerate(rows, 1):
        beside: list[str] = [_marker(marker)] if marker and marker.row == number else []
        for kind, numbers in ("stop", specials.stops), ("seven", specials.sevens):
            if number in numbers:
                beside.append(SPECIAL_CARDS[kind])
        line = say("Row {row}: {cards}", row=number, cards=cards(row))
        yield indented(joined("  <- ", [line, *beside]))
    for player, x_row in (x_rows or {}).items():
        yield indented(say("X row ({player}): {cards}", player=player, cards=cards(x_row)))


def _table_of(parts: Mapping[str, Any]) -> Iterator[Shown]:
    """Lay out the table from the fields of a state, or of a pending choice."""
    return table(parts["rows"], parts.get("marker"), parts.get("specials"), parts.get("x_rows"))


def _marker(marker: Marker) -> Phrase:
    if marker.direction is None:
        return say("marker")
    return say("marker, heading up") if marker.direction == "up" else say("marker, heading down")


def standings(ranking: Sequence[Standing]) -> Columns:
    return Columns([(f"{s.place}.", s.player, s.score) for s in ranking], right=(0, 2))


def ending(winners: Sequence[str]) -> Phrase:
    return plural(
        "The game is over: {players} wins.",
        "The game is over: {players} share the win.",
        len(winners),
        players=listing(winners),
    )


def options_by_answer(pending: Pending[Any, Any]) -> dict[str, Option[Any, Any]]:
    """Map what a player can type (a row, a card or a number from the list) to its option."""
    if pending.kind in _ANSWERED_BY_VALUE:
        return {str(getattr(option.choice, pending.kind)): option for option in pending.options}
    return {str(number): option for number, option in enumerate(pending.options, 1)}


def _question(pending: Pending[Any, Any]) -> Iterator[Shown]:
    yield pending.text
    for answer, option in options_by_answer(pending).items():
        numbered = pending.kind not in _ANSWERED_BY_VALUE
        yield indented(joined(": ", [answer, option.text]) if numbered else option.text)


def turn(turn: Resolution[Any, Any, Any], steps_shown: int = 0) -> Iterator[Shown]:
    """Lay out a turn, leaving out the steps that were shown before an earlier question."""
    if steps := [step.text for step in turn.steps[steps_shown:]]:
        yield from [*steps, ""]
    if turn.pending:
        yield from _table_of(turn.pending.table or vars(turn.pending))
        yield ""
        yield from _question(turn.pending)
    else:
        yield from _table_of(vars(turn.state))
        yield ""
        yield standings(turn.standings)
    yield from (note.message for note in turn.notes)
    if turn.game_over:
        yield ending(turn.winners)
    elif turn.round_over:
        yield say("The round is over.")
    elif turn.next_player and not turn.pending:
        yield say("{player} is next.", player=turn.next_player)


def deal(dealt: Any) -> Iterator[Shown]:
    """Lay out a deal of either game, or the next pick of a draft."""
    if (state := dealt.state) is None:
        player, offered = dealt.pending.player, cards(dealt.pending.cards)
        yield say("{player} picks one of: {cards}", player=player, cards=offered)
        yield say("Add it to the picks and deal again.")
        return
    yield say("Round {round}, seed {seed}", round=getattr(state, "round", 1), seed=dealt.seed)
    yield from _table_of(vars(state))
    yield ""
    kinds = (getattr(state, "specials", None) or Specials()).hands
    yield Columns(
        [(p, cards(hand), special_cards(kinds.get(p, ()))) for p, hand in state.hands.items()]
    )
    if pile := getattr(state, "draw_pile", None):
        yield indented(say("Draw pile, top first: {cards}", cards=cards(pile)))
    if dealt.next_player:
        yield say("{player} starts.", player=dealt.next_player)


def advice(advice: Advice) -> Iterator[Shown]:
    yield plural(
        "Best card first, after {count} trial round for each card:",
        "Best card first, after {count} trial rounds for each card:",
        advice.samples,
    )
    rows: list[Sequence[object]] = [
        (say("Card"), say("Expected points"), say("Risk of taking now"), "")
    ]
    for option in advice.options:
        figures = [option.expected_points, *([] if option.margin is None else [option.margin])]
        chance = say("{percent}%", percent=round(100 * option.take_probability))
        rows.append((option.card, joined(" +/- ", map(decimal, figures)), chance, option.text))
    yield Columns(rows, right=range(3))


def _players(way: Mapping[str, Any]) -> Phrase:
    return say("{least}-{most} players", least=way["min_players"], most=way["max_players"])


def variants(ways: Iterable[Mapping[str, Any]]) -> Iterator[Shown]:
    """List the catalogue's ways to play, one to a line."""
    reported = say_in("source of a variant's rules", "(Known only at second hand.)")
    yield Columns(
        [
            (
                way["id"],
                way["name"],
                _players(way),
                sentences(way["summary"], reported if way["sourcing"] == "reported" else None),
            )
            for way in ways
        ]
    )
    yield say(
        "{command} shows how to play one, with its sources and our rulings.",
        command="`referee variants ID`",
    )


def variant(way: Mapping[str, Any]) -> Iterator[Shown]:
    """Lay out the whole rules of one way to play, with its source and our rulings."""
    yield say(
        "{name}, {players}: {summary}",
        name=way["name"],
        players=_players(way),
        summary=way["summary"],
    )
    for paragraph in way["how_to_play"]:
        yield ""
        yield Paragraph(paragraph)
    for title, field in (say("Tips"), "tips"), (say("Common mistakes"), "common_mistakes"):
        if field in way:
            yield from ["", title]
            yield from (Paragraph(item, bullet="- ") for item in way[field])
    yield ""
    yield Columns([(card["kind"], card["name"], card["summary"]) for card in way["special_cards"]])
    if way["combines_with"]:
        yield say("Combines with: {variants}", variants=", ".join(way["combines_with"]))
    yield Paragraph(say("Source: {source}", source=way["source"]))
    for ruling in way["rulings"]:
        yield Paragraph(say("Our ruling: {ruling}", ruling=ruling))
    if way["game"] == "classic" and way["id"] != "classic":
        yield say(
            "{command} shows the rules of the classic game.", command="`referee variants classic`"
        )
