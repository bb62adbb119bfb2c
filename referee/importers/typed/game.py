"""Builds a record from a typed game's lines, and remembers the line that each part came from."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from referee.audit.record import Record, RecordedRound, RecordedTurn, RoundClaim, TurnClaim
from referee.engine.faults import pointer
from referee.engine.state import Choice, Play, Rules
from referee.importers.records import merged_rules
from referee.importers.typed import lines, words
from referee.importers.typed.lines import Line
from referee.importers.typed.rules import rules
from referee.scoring.claims import FinalClaim
from referee.scoring.report import MAX_ROUNDS
from referee.text.phrases import say

# Twice what the largest hand allows, so that a forgotten `Rows:` is a finding.
MAX_TURNS = 40
_HEADER_KINDS = ("title", "players", "rules")


class TypedGame:
    def __init__(self, settings: Rules) -> None:
        self.settings = self.rules = settings
        self.meta: dict[str, object] = {}
        self.players: tuple[str, ...] = ()
        self.rounds: list[RecordedRound] = []
        self.claimed = FinalClaim()
        # Whether the last round may still get turns and points.
        self._round_is_open = False
        self._lines: dict[str, int] = {}

    def record(self) -> Record:
        rounds = tuple(self.rounds)
        return Record(
            1, self.players, rounds, meta=self.meta, rules=self.rules, claimed=self.claimed
        )

    def line_of(self, at: str) -> int:
        """Return the line of the part of the record that the JSON pointer `at` leads into."""
        while at and at not in self._lines:
            at = at.rpartition("/")[0]
        return self._lines[at or "/players"]

    def is_followed_by(self, line: Line) -> bool:
        """Return whether the line opens the next game."""
        played = self.rounds or self.claimed != FinalClaim()
        return line.kind in ("title", "players") and bool(played)

    def read(self, line: Line) -> None:
        if line.kind not in _HEADER_KINDS and not self.players:
            line.refuse(say("A typed game starts with its players, such as “Players: Ann, Bob”."))
        if line.kind not in ("total", "winner", "rules") and self.claimed != FinalClaim():
            line.refuse(
                say("The game's total and winner come last, so nothing can be played after them.")
            )
        getattr(self, f"_read_{line.kind}")(line)

    def _note_line(self, line: Line, *path: str | int) -> None:
        """Note that this line gives the record's part at `path`, which no other line may give."""
        if (first := self._lines.setdefault(pointer(*path), line.number)) != line.number:
            line.refuse(say("This was already given on line {line}.", line=first))

    def _read_title(self, line: Line) -> None:
        self._note_line(line, "meta")
        self.meta["title"] = line.text

    def _read_players(self, line: Line) -> None:
        self._note_line(line, "players")
        self.players = lines.names(line)

    def _read_rules(self, line: Line) -> None:
        self._note_line(line, "rules")
        if self.rounds:
            line.refuse(say("The rules come before the first round."))
        self.rules = merged_rules(rules(line), self.settings)

    def _read_round(self, line: Line) -> None:
        self._round_is_open = False

    def _read_rows(self, line: Line) -> None:
        if untypable := [v for v in self.rules.variants if v not in words.VARIANTS.values()]:
            cause = say(
                "The turns of {variant} cannot be typed like this, only its points.",
                variant=untypable[0],
            )
            line.refuse(cause)
        self._start_round(line, RecordedRound(rows=lines.rows(line)))

    def _read_turn(self, line: Line) -> None:
        played = list(lines.turn(line, self.players))
        if not self._round_is_open:
            line.refuse(
                say("A round's turns come after its rows, such as “Rows: 4 / 9 / 30 / 72”.")
            )
        turns = self.rounds[-1].turns
        if len(turns) == MAX_TURNS:
            line.refuse(say("No round has this many turns. Start each round with “Rows:”."))
        self._note_line(line, "rounds", len(self.rounds) - 1, "turns", len(turns))
        plays = tuple(Play(player, card) for player, card, _ in played)
        choices = tuple(Choice(player, row=row) for player, _, row in played if row)
        self._update_last_round(turns=(*turns, RecordedTurn(plays, choices)))

    def _read_table(self, line: Line) -> None:
        if not self._round_is_open or not self.rounds[-1].turns:
            line.refuse(say("“Table:” comes after a turn. A round starts with “Rows:”."))
        *earlier, last = self.rounds[-1].turns
        self._note_line(line, "rounds", len(self.rounds) - 1, "turns", len(earlier), "claimed")
        self._update_last_round(
            turns=(*earlier, replace(last, claimed=TurnClaim(lines.rows(line))))
        )

    def _read_points(self, line: Line) -> None:
        if not self._round_is_open:
            self._start_round(line, RecordedRound())
        self._note_line(line, "rounds", len(self.rounds) - 1, "claimed")
        self._update_last_round(claimed=RoundClaim(lines.points(line, self.players)))
        self._round_is_open = False

    def _read_total(self, line: Line) -> None:
        self._note_line(line, "claimed", "scores")
        self.claimed = replace(self.claimed, scores=lines.points(line, self.players))

    def _read_winner(self, line: Line) -> None:
        self._note_line(line, "claimed", "winners")
        self.claimed = replace(self.claimed, winners=lines.names(line, self.players))

    def _start_round(self, line: Line, recorded: RecordedRound) -> None:
        if len(self.rounds) == MAX_ROUNDS:
            line.refuse(say("A game may have at most {most} rounds.", most=MAX_ROUNDS))
        self._note_line(line, "rounds", len(self.rounds))
        self.rounds.append(recorded)
        self._round_is_open = True

    def _update_last_round(self, **fields: Any) -> None:
        self.rounds[-1] = replace(self.rounds[-1], **fields)


def games_in(typed: Iterable[Line], settings: Rules) -> Iterator[TypedGame]:
    """Yield each game in the lines. `settings` fill in the rules that a game leaves open."""
    game = TypedGame(settings)
    for line in typed:
        if game.is_followed_by(line):
            yield game
            game = TypedGame(settings)
        game.read(line)
    if not game.players:
        line.refuse(say("A typed game starts with its players, such as “Players: Ann, Bob”."))
    yield game
