"""Dividing a sheet's lines into blocks, each of which is one table with the text around it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from referee.engine.state import Rules
from referee.importers.sheets.cells.figures import value
from referee.importers.sheets.cells.lines import Line, NoSheet, refuse
from referee.importers.sheets.cells.meanings import (
    GAME_KEYS,
    KEYS,
    SCORES,
    Kind,
    is_figure,
    is_name,
    kind_of,
    meaning,
)
from referee.importers.sheets.cells.names import is_sentence
from referee.importers.sheets.cells.statements import is_yes, stands_for_score, target_in, winner_in
from referee.scoring.sheet import Cell
from referee.text.phrases import say

# In "Summer Cup 3", a number up to this is taken to count the cups.
MAX_TITLE_NUMBER = 12


@dataclass
class Block:
    titles: list[Line]
    header: Line | None
    body: list[Line]
    # Lines such as "Winner: Bob".
    winner_lines: list[Line] = field(default_factory=list)
    # Such as "We play to 100".
    target: Cell | None = None

    @property
    def title(self) -> str:
        texts = [", ".join(line.texts).replace(":, ", ": ") for line in self.titles[-3:]]
        return ", ".join(texts)[:120]


def find_blocks(lines: Sequence[Line]) -> list[Block]:
    blocks: list[Block] = []
    above: list[Line] = []  # The lines without points since the last line with points.
    early_winners: list[Line] = []
    lines = [part for line in lines for part in _with_target_apart(line)]
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        if named_winner(line):
            (blocks[-1].winner_lines if blocks else early_winners).append(line)
        elif _has_points(line, following):
            _add_line(blocks, above, line)
            above = []
        else:
            above.append(line)
    if blocks:
        blocks[-1].body += above
        _set_numbered_title_apart(blocks)
    else:
        blocks.append(_empty_form(above))
    blocks[0].winner_lines += early_winners
    _find_targets(blocks)
    return blocks


def has_figures(line: Line) -> bool:
    return any(map(is_figure, line.texts))


def is_section(line: Line) -> bool:
    """Return whether a line is only a label, such as "Round 2" or "Totals", for what follows."""
    label = meaning(line.first.text)
    is_round = label.kind is Kind.ROUND and not label.is_heading
    return len(line.cells) == 1 and (is_round or label.kind in SCORES)


def named_winner(line: Line) -> Cell | None:
    """Return a cell with just the names, if the line does nothing but name the winners."""
    first, *rest = line.cells.values()
    if len(rest) == 1 and kind_of(first.text) is Kind.WINNER:
        return rest[0] if is_name(rest[0].text) and not is_yes(rest[0].text) else None
    names = None if rest else winner_in(first.text)
    return replace(first, text=names) if names else None


def _with_target_apart(line: Line) -> list[Line]:
    """Move a target, which may stand beside the table, into a single cell on a line of its own."""
    start = max(at for at in line.cells if at - 1 not in line.cells)
    cells = [cell for at, cell in line.cells.items() if at >= start]
    if len(cells) > 4 or not target_in(text := " ".join(cell.text for cell in cells)):
        return [line]
    target = replace(line, cells={start: replace(cells[0], text=text)})
    rest = {at: cell for at, cell in line.cells.items() if at < start}
    return [target, replace(line, cells=rest)] if rest else [target]


def _find_targets(blocks: Sequence[Block]) -> None:
    """Give each block the target that it names, or else that of the block before it."""
    target = None
    for block in blocks:
        lines = [line for line in (*block.titles, *block.body) if len(line.cells) == 1]
        target = next((line.first for line in lines if target_in(line.first.text)), target)
        block.target = target
        block.body = [line for line in block.body if line.first is not target]


def _set_numbered_title_apart(blocks: list[Block]) -> None:
    """Make a title of a first line such as "Cabin trip 3", which looked like a player's."""
    first = blocks[0]
    line, *others = first.body
    numbers = [meaning(text).number or 0 for text in line.texts if is_figure(text)]
    if first.header or len(numbers) != 1 or len(others) == 1:
        return
    if others:
        gaps = [other.after_gap for other in others if has_figures(other)] or [False]
        stands_apart = gaps[0] and not any(gaps[1:]) and " " in line.first.text
        is_unlike = is_sentence(line.first.text) and not line.first.text.islower()
        if numbers[0] <= MAX_TITLE_NUMBER and (stands_apart or is_unlike):
            first.titles.append(first.body.pop(0))
    elif len(blocks) > 1:
        blocks[1].titles[:0] = [*first.titles, line]
        del blocks[0]


def _has_points(line: Line, following: Line | None) -> bool:
    """Return whether a line holds points. Headings such as "Player, 1, 2" have figures too."""
    meanings = list(map(meaning, line.texts))
    first, kinds = meanings[0], {each.kind for each in meanings}
    over_names = bool(following and any(map(is_name, following.texts[:3])))
    if Kind.FIGURE not in kinds:
        is_pair = len(meanings) == 2 and first.kind is Kind.NAME
        return is_pair and over_names and stands_for_score(line.texts[1])
    if len(meanings) == 2 and first.kind in (*KEYS, Kind.PLAYER, Kind.REMARK, Kind.START):
        return first.number is not None or (first.kind is Kind.DATE and not first.is_heading)
    numbers = [each.number for each in meanings if each.number is not None]
    counts_up = numbers[:1] in ([0], [1]) and all(b == a + 1 for a, b in pairwise(numbers))
    has_corner = any(each.is_heading and each.kind in (*KEYS, Kind.PLAYER) for each in meanings)
    if Kind.NAME in kinds and not has_corner:
        return not (counts_up and over_names and kinds & {*SCORES})
    # Any two of these three signs make it a line of headings.
    return counts_up + has_corner + over_names < 2


def _add_line(blocks: list[Block], above: list[Line], line: Line) -> None:
    """Add a line with points, and the lines without points `above` it, to the right block."""
    if not blocks:
        blocks.append(_new_block(above, line))
        return
    last = blocks[-1]
    start = next((at for at in range(len(above)) if _starts_block(above, at, last, line)), None)
    if start is not None:
        start = next((at for at in range(start, -1, -1) if above[at].after_gap), start)
        last.body += above[:start]
        blocks.append(_new_block(above[start:], line))
        blocks[-1].header = blocks[-1].header or last.header
    elif (above or line.after_gap) and _starts_ranking(line, last):
        blocks.append(Block(above, None, [line]))
    else:
        last.body += [*above, line]


def _starts_ranking(line: Line, last: Block) -> bool:
    """Return whether a line is like "1. Bob 41", below a table that has Bob along its top."""
    *before, _ = line.texts
    is_listed = last.header and 0 < len(before) < 3 and before[-1] in last.header.texts
    return bool(is_listed) and is_name(before[-1])


def _starts_block(above: Sequence[Line], at: int, last: Block, below: Line) -> bool:
    """Return whether `above[at]` is another header, or a title such as "Game 2" or a date."""
    line = above[at]
    labels = list(map(meaning, line.texts))
    if all(label.kind in GAME_KEYS and not label.is_heading for label in labels):
        # Under a label of the same kind, it is only a line whose points are missing.
        over = last.body[-1].cells.get(min(line.cells))
        return over is None or kind_of(over.text) is not labels[0].kind
    if line.after_gap and len(labels) == 1 and labels[0].kind is Kind.NAME and not last.header:
        # A title between two lists of the same players, of which the first is a finished game.
        texts = [text for earlier in last.body[-20:] for text in earlier.texts]
        is_finished = any((value(text) or 0) >= Rules.target for text in texts)
        return is_finished and is_name(below.first.text) and below.first.text in texts
    if not _can_be_header(line) or labels[0].kind in (Kind.WINNER, Kind.REMARK):
        return False
    if is_name(line.first.text) and is_name(below.first.text) and not line.after_gap:
        return False
    repeats = last.header is not None and line.first.text == last.header.first.text
    return repeats or line.after_gap or not last.header or (at > 0 and above[at - 1].after_gap)


def _can_be_header(line: Line) -> bool:
    first, *rest = map(meaning, line.texts)
    if not rest:
        return first.kind in SCORES and min(line.cells) > 1
    if first.kind is Kind.ROUND and not first.is_heading and rest[0].kind is Kind.NAME:
        return False
    # Two cells may be a setting instead: "Host: Ann", "Date, 9.1.26" or "Players, 3".
    is_value = rest[0].kind is Kind.DATE or (rest[0].kind is Kind.FIGURE and rest[0].number != 1)
    return len(rest) > 1 or not (is_value or line.first.text.endswith(":"))


def _new_block(above: list[Line], first: Line) -> Block:
    """Start a block at its `first` line with points, finding its header in the lines above."""
    headers = [at for at, line in enumerate(above) if _can_be_header(line)]
    if not headers:
        end = len(above) - 1 if above and is_section(above[-1]) else len(above)
        return Block(above[:end], None, [*above[end:], first])
    at = headers[-1]
    if any(map(is_name, first.texts)):  # Below "Player, Score", "Ann, ten" is a player's line.
        at = next((at for at in reversed(headers) if _heads_players(above[at])), at)
    header, titles = above[at], above[:at]
    if at - 1 in headers and (merged := _merged_header(above[at - 1], header)):
        header, titles = merged, above[: at - 1]
    elif at - 1 in headers and not header.after_gap:
        _refuse_two_lines_of_names(above[at - 1], header)
    return Block(titles, header, [*above[at + 1 :], first])


def _heads_players(line: Line) -> bool:
    kinds = set(map(kind_of, line.texts))
    return Kind.PLAYER in kinds and bool(kinds & {*SCORES, *KEYS, Kind.FIGURE})


def _merged_header(names: Line, below: Line) -> Line | None:
    """Join a header of two lines, in which each name stands over columns like Points and Total."""
    cells, name = {}, None
    for column in sorted({*names.cells, *below.cells}):
        over, under = names.cells.get(column), below.cells.get(column)
        if over:
            name = over if is_name(over.text) else None
        if name and under and kind_of(under.text) in (*SCORES, Kind.PLACE):
            cells[column] = replace(name, text=f"{name.text} {under.text}")
        elif name and under and kind_of(under.text) is not Kind.ROUND:
            return None
        elif cell := over or under:
            cells[column] = cell
    return Line(cells) if sum(map(is_name, names.texts)) > 1 else None


def _refuse_two_lines_of_names(title: Line, header: Line) -> None:
    is_plain = all(is_name(text) and " " not in text and ":" not in text for text in title.texts)
    if is_plain and len(title.cells) >= len(header.cells) and all(map(is_name, header.texts)):
        cause = say(
            "The table could start here or in line {line}. Keep one line of names, with only "
            "points below it.",
            line=header.first.line,
        )
        refuse(title.first, cause)


def _empty_form(lines: list[Line]) -> Block:
    """Return the block of a sheet without points. It needs a heading, or prose would be names."""
    corners = [meaning("Round"), meaning("Player")]
    headers = [at for at, line in enumerate(lines) if meaning(line.first.text) in corners]
    start = next((at for at in headers if _can_be_header(lines[at])), None)
    if start is None:
        cause = say("There are no points here, so this is not a score sheet.")
        refuse(lines[0].first if lines else Cell("", 1, 1), cause, NoSheet)
    return Block(lines[:start], lines[start], lines[start + 1 :])
