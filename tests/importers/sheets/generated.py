"""True games, written down in every layout and notation, with or without one slip.

`python -m tests.importers.sheets.generated` prints the shares that docs/sheets.md gives.
"""

import csv
import io
import random
from collections import Counter
from itertools import accumulate
from typing import NamedTuple

from referee import Refusal
from referee.engine.cards import bullheads
from referee.importers.sheets import Settings
from tests.importers.sheets.support import games_in

NAMES = ["Ann", "Bjørn", "Chloé", "Dan", "Eve", "Jürgen", "Kari", "Léa"]


class Words(NamedTuple):
    round: str
    player: str
    points: str
    total: str
    start: str
    winner: str
    place: str
    game: str
    date: str


LANGUAGES = [
    Words("Round", "Player", "Score", "Total", "Start", "Winner", "Place", "Game", "Date"),
    Words("Runde", "Spiller", "Poeng", "Sum", "Start", "Vinner", "Plass", "Spill", "Dato"),
    Words("Durchgang", "Name", "Punkte", "Gesamt", "Anfang", "Sieger", "Platz", "Partie", "Datum"),
    Words("Manche", "Joueur", "Points", "Total", "Départ", "Gagnant", "Rang", "Partie", "Date"),
]


def play_round(chance, count):
    """Random cards, and the cheapest row for one that fits nowhere."""
    deck = chance.sample(range(1, 105), 104)
    rows, points = [[deck.pop()] for _ in range(4)], [0] * count
    for _ in range(10):
        for card, seat in sorted((deck.pop(), seat) for seat in range(count)):
            fitting = [row for row in rows if row[-1] < card]
            cheapest = min(rows, key=lambda row: sum(map(bullheads, row)))
            row = max(fitting, key=lambda row: row[-1], default=cheapest)
            if not fitting or len(row) == 5:
                points[seat] += sum(map(bullheads, row))
                row.clear()
            row.append(card)
    return points


def play(chance, count):
    """To 66, but one game in five is stopped after a random round."""
    rounds = []
    while not rounds or max(sums(rounds)) < 66:
        rounds.append(play_round(chance, count))
    return rounds[: chance.randint(1, len(rounds))] if chance.random() < 0.2 else rounds


def sums(rounds):
    return [sum(column) for column in zip(*rounds, strict=True)]


def kept(rounds, notation):
    running = list(accumulate(rounds, lambda a, b: sums([a, b])))
    return {
        "per_round": rounds,
        "minus": [[-n for n in line] for line in rounds],
        "running": running,
        "countdown": [[66 - n for n in line] for line in running],
    }[notation]


def places(totals):
    return [1 + sum(other < total for other in totals) for total in totals]


def turned(table):
    return [list(column) for column in zip(*table, strict=True)]


class Sheet(NamedTuple):
    text: str
    # Each game's true totals, and those that the slip gives if it is believed.
    games: list
    slipped: list
    # Whether it is labelled and has totals, and whether those add up every figure.
    is_plain: bool
    is_summed: bool


class Writer:
    """Each `as_…` gives a table, or a text."""

    def __init__(self, seed, slip):
        self.chance = chance = random.Random(seed)
        self.words = chance.choice(LANGUAGES)
        self.names = chance.sample(NAMES, chance.randint(2, 6))
        self.slip, self.is_plain, self.is_summed = slip, False, False
        self.rounds = play(chance, len(self.names))
        self.games = self.slipped = [sums(self.rounds)]

    def planted(self, lines):
        """A copy with one figure off by a few, by ten, or with its digits swapped."""
        lines = [list(line) for line in lines]
        if self.slip:
            line = self.chance.choice(lines)
            at = self.chance.randrange(len(line))
            sign, size = -1 if line[at] < 0 else 1, abs(line[at])
            others = {size + step for step in (-10, -2, -1, 1, 2, 10)} | {int(str(size)[::-1])}
            line[at] = sign * self.chance.choice(sorted(n for n in others if 0 <= n != size))
        return lines

    def figures(self, notation, with_totals):
        lines = kept(self.rounds, notation)
        totals = sums(lines) if notation in ("per_round", "minus") else lines[-1]
        lines = self.planted([*lines, totals] if with_totals else lines)
        rounds = lines[:-1] if with_totals else lines
        believed = sums(rounds) if notation in ("per_round", "minus") else rounds[-1]
        self.slipped = [[66 - n if notation == "countdown" else abs(n) for n in believed]]
        return lines

    def table(self, labelled):
        chance, words = self.chance, self.words
        notation = chance.choice(["per_round", "per_round", "minus", "running", "countdown"])
        with_totals = chance.random() < 0.5
        lines = self.figures(notation, with_totals)
        label = chance.choice(["{}", "{}.", "R{}", words.round + " {}"]).format
        labels = [label(number) for number in range(1, len(self.rounds) + 1)]
        labels += [words.total] * with_totals
        if notation == "countdown" and chance.random() < 0.5:
            lines, labels = [[66] * len(self.names), *lines], [words.start, *labels]
        if not labelled:
            return [self.names, *lines]
        if chance.random() < 0.3:
            lines, labels = [*lines, places(sums(self.rounds))], [*labels, words.place]
        self.is_plain = with_totals
        self.is_summed = with_totals and notation in ("per_round", "minus")
        body = [[first, *line] for first, line in zip(labels, lines, strict=True)]
        return [[words.round, *self.names], *body]

    def as_players_along_the_top(self):
        table, totals = self.table(labelled=True), sums(self.rounds)
        winners = [name for name, n in zip(self.names, totals, strict=True) if n == min(totals)]
        return table + [[self.words.winner, " & ".join(winners)]] * (self.chance.random() < 0.3)

    def as_players_down_the_side(self):
        table = turned(self.table(labelled=True))
        table[0][0] = self.words.player
        return table

    def as_no_labels(self):
        table = self.table(labelled=False)
        return turned(table) if self.chance.random() < 0.5 else table

    def as_running_totals_beside(self):
        points, running = self.planted(self.rounds), kept(self.rounds, "running")
        self.slipped, self.is_plain, self.is_summed = [sums(points)], True, True
        headings = [[name, f"{name} {self.words.total}"] for name in self.names]
        return [
            [self.words.round, *(text for pair in headings for text in pair)],
            *(
                [number, *(n for pair in zip(*lines, strict=True) for n in pair)]
                for number, lines in enumerate(zip(points, running, strict=True), 1)
            ),
        ]

    def as_one_line_per_score(self):
        lines = self.figures(self.chance.choice(["per_round", "running", "countdown"]), False)
        return [
            [self.words.round, self.words.player, self.words.points],
            *(
                [number, name, n]
                for number, line in enumerate(lines, 1)
                for name, n in zip(self.names, line, strict=True)
            ),
        ]

    def as_chains(self):
        chains = turned(self.figures("per_round", False))
        cells = ["-".join(map(str, [66, *chain])) for chain in chains]
        return [[self.words.player, self.words.points], *zip(self.names, cells, strict=True)]

    def results(self, games):
        """Points left of a stopped game are another true game's points taken, so we keep none."""
        left = self.chance.random() < 0.5 and all(max(game) >= 66 for game in games)
        lines = self.planted([[66 - n if left else n for n in game] for game in games])
        self.games, self.slipped = games, [[66 - n if left else n for n in it] for it in lines]
        return lines

    def as_totals_only(self):
        [line] = self.results(self.games)
        return [[self.words.player, self.words.points], *zip(self.names, line, strict=True)]

    def as_typed_list(self):
        [line] = self.results(self.games)
        form = self.chance.choice(["{} {}", "{}: {}", "- {}: {}", "{} = {}"]).format
        return (
            self.chance.choice(["\n", ", "]).join(map(form, self.names, line)).replace(", - ", ", ")
        )

    def evening(self):
        count = self.chance.randint(2, 4)
        return self.results([sums(play(self.chance, len(self.names))) for _ in range(count)])

    def as_one_line_per_game(self):
        lines = [[f"2026-01-{day:02}", *line] for day, line in enumerate(self.evening(), 1)]
        return [[self.words.date, *self.names], *lines]

    def as_games_as_columns(self):
        lines = [[f"{self.words.game} {n}", *line] for n, line in enumerate(self.evening(), 1)]
        return turned([[self.words.player, *self.names], *lines])

    def text(self, table):
        if isinstance(table, str):
            return table
        rows = [list(map(str, row)) for row in table]
        form = self.chance.choice([",", ";", "\t", "markdown", "aligned", "spaces"])
        if form == "markdown":
            rows.insert(1, ["---"] * len(rows[0]))
            return "\n".join("| " + " | ".join(row) + " |" for row in rows)
        if form in ("aligned", "spaces"):
            width = (form == "aligned") * (1 + max(len(text) for row in rows for text in row))
            pad = self.chance.choice([str.ljust, str.rjust])
            return "\n".join(" ".join(pad(text, width) for text in row) for row in rows)
        text = io.StringIO()
        csv.writer(text, delimiter=form).writerows(rows)
        return text.getvalue()


LAYOUTS = [name.removeprefix("as_") for name in vars(Writer) if name.startswith("as_")]


def write(layout, seed, slip=False):
    writer = Writer(f"{layout} {seed}", slip)
    text = writer.text(getattr(writer, f"as_{layout}")())
    games, slipped = (
        [dict(zip(writer.names, game, strict=True)) for game in games]
        for games in (writer.games, writer.slipped)
    )
    return Sheet(text, games, slipped, writer.is_plain, writer.is_summed)


def outcome(sheet):
    """A slip that no sum contradicts gives another true game, which is "right" as written."""
    try:
        reports = games_in(sheet.text, Settings())
    except Refusal:
        return "refused"
    if any(report.verdict == "inconsistent" for report in reports):
        return "error"
    is_right = [report.scores for report in reports] == sheet.slipped
    if not any(report.findings for report in reports):
        return "right" if is_right else "misread"
    if any(report.scores is None for report in reports):
        return "undetermined"
    return "right, warned" if is_right else "other reading, warned"


if __name__ == "__main__":
    for slip in False, True:
        outcomes = {
            layout: Counter(outcome(write(layout, seed, slip)) for seed in range(500))
            for layout in LAYOUTS
        }
        print("With one slip" if slip else "True games")
        for layout, counts in {**outcomes, "all": sum(outcomes.values(), Counter())}.items():
            shares = (f"{name} {n / counts.total():.1%}" for name, n in counts.most_common())
            print(f"  {layout}: {'; '.join(shares)}")
