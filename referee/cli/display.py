"""Answers as lines of text for a person."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any
from unicodedata import combining, east_asian_width

from referee.advice import Advice
from referee.engine.results import Option, Pending, Resolution
from referee.engine.standings import Standing
from referee.engine.state import Marker
from referee.engine.words import count, listing
from referee.junior.cards import named
from referee.scoring.report import Report

_VERDICTS = {
    "consistent": "Consistent: everything given can be true.",
    "inconsistent": "Inconsistent: something given cannot be true.",
    "undetermined": "Undetermined: nothing is wrong, but the scores do not follow.",
}
_QUESTIONS = {
    "row": "must choose a row for the {card}",
    "first": "must choose the card to place first",
    "keep": "must choose which taken cards go into the hand",
}


def _card(card: Any) -> str:
    return str(card) if isinstance(card, int) else named(card)


def _cards(cards: Iterable[Any]) -> str:
    return " ".join(map(_card, cards)) or "-"


def _width(text: str) -> int:
    return sum(0 if combining(c) else 1 + (east_asian_width(c) in "WF") for c in text)


def _columns(rows: Iterable[Sequence[object]], *, right: range = range(0)) -> Iterator[str]:
    """Aligned to the left, except for the columns in `right`."""
    texts = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(_width, column)) for column in zip(*texts, strict=True)]
    for row in texts:
        gaps = [" " * (width - _width(text)) for text, width in zip(row, widths, strict=True)]
        cells = [gaps[at] + text if at in right else text + gaps[at] for at, text in enumerate(row)]
        yield "  ".join(["", *cells]).rstrip()


def _table(rows: Sequence[Sequence[Any]], marker: Marker | None) -> Iterator[str]:
    for number, row in enumerate(rows, 1):
        mark = ""
        if marker and marker.row == number:
            mark = f"  <- marker, heading {marker.direction}" if marker.direction else "  <- marker"
        yield f"  Row {number}: {_cards(row)}{mark}"


def _standings(ranking: Sequence[Standing]) -> Iterator[str]:
    return _columns(((f"{s.place}.", s.player, s.score) for s in ranking), right=range(0, 3, 2))


def _ending(winners: Sequence[str]) -> str:
    return (
        f"The game is over: {listing(winners)} {'wins' if len(winners) == 1 else 'share the win'}."
    )


def options_by_answer(pending: Pending[Any, Any]) -> dict[str, Option[Any, Any]]:
    """The options by what to type for them: a row, a card, or a number in the list."""
    answers = {}
    for number, option in enumerate(pending.options, 1):
        choice = option.choice if isinstance(option.choice, dict) else vars(option.choice)
        answers[str(number if pending.kind == "keep" else choice[pending.kind])] = option
    return answers


def _question(pending: Pending[Any, Any]) -> Iterator[str]:
    yield f"{pending.player} {_QUESTIONS[pending.kind].format(card=_card(pending.card))}:"
    for answer, option in options_by_answer(pending).items():
        cost = count(option.points, "point")
        if pending.kind == "row":
            yield f"  Row {answer}: takes {listing(map(_card, option.taken))} ({cost})"
        elif pending.kind == "keep":
            yield f"  {answer}: keeps {listing(option.choice['keep'])} ({cost})"
        else:
            yield f"  {answer}"


def turn(turn: Resolution[Any, Any, Any], told: int = 0) -> Iterator[str]:
    """`told` steps were shown at an earlier pause."""
    if steps := [step.text for step in turn.steps[told:]]:
        yield from [*steps, ""]
    shown = turn.pending or turn.state
    yield from _table(shown.rows, getattr(shown, "marker", None))
    yield ""
    yield from _question(turn.pending) if turn.pending else _standings(turn.standings)
    yield from (note.message for note in turn.notes)
    if turn.game_over:
        yield _ending(turn.winners)
    elif turn.round_over:
        yield "The round is over."
    elif turn.next_player and not turn.pending:
        yield f"{turn.next_player} is next."


def deal(dealt: Any) -> Iterator[str]:
    if (state := dealt.state) is None:
        yield f"{dealt.pending.player} picks one of: {_cards(dealt.pending.cards)}"
        yield "Add it to the picks and deal again."
        return
    yield f"Round {getattr(state, 'round', 1)}, seed {dealt.seed}"
    yield from _table(state.rows, getattr(state, "marker", None))
    yield ""
    yield from _columns((player, _cards(hand)) for player, hand in state.hands.items())
    if pile := getattr(state, "draw_pile", None):
        yield f"  Draw pile, top first: {_cards(pile)}"
    if dealt.next_player:
        yield f"{dealt.next_player} starts."


def report(report: Report) -> Iterator[str]:
    yield _VERDICTS[report.verdict]
    for finding in report.findings:
        places = [f"round {finding.round}"] * bool(finding.round)
        places += [f"turn {finding.turn}"] * bool(finding.turn)
        where = f" ({', '.join(places)})" if places else ""
        yield f"  {finding.severity.capitalize()}{where}: {finding.message}"
    if report.rounds:
        yield ""
        yield from _columns(_sheet(report), right=range(1, len(report.players) + 1))
    if (notation := getattr(report, "notation", None)) not in (None, "per_round"):
        yield f"  (read as a {notation} sheet)"
    if report.standings:
        yield ""
        yield from _standings(report.standings)
    if report.winners:
        yield _ending(report.winners)
    elif report.game_over is not None:
        yield "The game is over." if report.game_over else "The game is not over yet."


def _sheet(report: Report) -> Iterator[list[object]]:
    def cells(points: Mapping[str, int | None]) -> list[object]:
        return ["?" if points[player] is None else points[player] for player in report.players]

    yield ["Round", *report.players, ""]
    for line in report.rounds:
        yield [line.round, *cells(line.penalties), "" if line.counted else "does not count"]
    yield ["Total", *cells(report.rounds[-1].running), ""]


def advice(advice: Advice) -> Iterator[str]:
    yield f"Best first, from {count(advice.samples, 'playout')} a card:"
    rows: list[Sequence[object]] = [("Card", "Expected points", "Takes now", "")]
    for option in advice.options:
        margin = "" if option.margin is None else f" +/- {option.margin:.1f}"
        expected, chance = f"{option.expected_points:.1f}{margin}", f"{option.take_probability:.0%}"
        rows.append((option.card, expected, chance, option.text))
    yield from _columns(rows, right=range(3))


def _players(way: Mapping[str, Any]) -> str:
    return f"{way['min_players']}-{way['max_players']} players"


def variants(ways: Iterable[Mapping[str, Any]]) -> Iterator[str]:
    yield from _columns(
        (
            way["id"] + " (Junior)" * (way["game"] == "junior"),
            _players(way),
            way["summary"] + " (Reported only.)" * (way["sourcing"] == "reported"),
        )
        for way in ways
    )
    yield "`referee variants ID` shows one with its sources and our rulings."


def variant(way: Mapping[str, Any]) -> Iterator[str]:
    yield f"{way['name']}, {_players(way)}: {way['summary']}"
    if way["combines_with"]:
        yield f"Combines with: {', '.join(way['combines_with'])}"
    yield f"Source: {way['source']}"
    yield from (f"Our ruling: {ruling}" for ruling in way["rulings"])
