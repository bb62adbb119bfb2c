"""Splitting text that has no one separator: a chat, a list, or columns lined up with spaces."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from referee.importers.sheets.cells.clauses import Tokens, phrases, split_line
from referee.importers.sheets.cells.cleanup import normalized, without_emphasis
from referee.importers.sheets.cells.lines import NumberedTexts, refuse
from referee.importers.sheets.cells.meanings import SCORES, TIME, Kind, is_name, kind_of, meaning
from referee.importers.sheets.cells.statements import (
    is_trophy,
    stands_for_score,
    target_in,
    winner_in,
)
from referee.importers.sheets.cells.tokenizer import Token, possible_points, tokenize
from referee.scoring.sheet import Cell
from referee.text.phrases import say

MAX_TEXT_LENGTH = 60_000
MAX_LINE_LENGTH = 600

# A piece of a line, up to the first comma after a number.
_UP_TO_COMMA = re.compile(r"(?!,)\D*[^,]*")
_SPACED_CHAIN = re.compile(r"\b[0-9]{2,3}(?: - [0-9]+){1,30}(?: = -?[0-9]+)?$")


def split_free_text(lines: Sequence[str]) -> Iterator[NumberedTexts]:
    """Yield the cells of each line. A remark in a line becomes a line of its own."""
    texts = _prepared(lines)
    rows = _without_separating_dashes([tokenize(text) for text in texts])
    numbered: list[tuple[int, Tokens]] = []
    below: Tokens = []
    # What a line without figures is depends on the line below it, so go from the end.
    for number, text, tokens in reversed(
        list(zip(range(1, len(rows) + 1), texts, rows, strict=True))
    ):
        parts = _parts(text, tokens, below)
        numbered += [(number, part) for part in reversed(parts)]
        below = max(parts, key=len) if re.search(r"\w", text) else below
    is_aligned = any(re.search(r"\S  +\S", text) for text in texts)
    columns = _column_spans([part for _, part in numbered]) if is_aligned else []
    has_places = any(_is_ranked(part) for _, part in numbered)
    for number, part in reversed(numbered):
        # There are only three medals, and a shared place is written once.
        is_unranked = has_places and [token.kind for token in part] == ["word", "figure"]
        yield number, ["", part[0].text, part[1].text] if is_unranked else _placed(part, columns)


def _prepared(lines: Sequence[str]) -> list[str]:
    """Check the limits, and rewrite what could not be told from a single line."""
    if sum(map(len, lines)) > MAX_TEXT_LENGTH:
        cause = say(
            "A sheet typed without separators has at most {most} characters.", most=MAX_TEXT_LENGTH
        )
        refuse(Cell("", 1, 1), cause)
    texts = [normalized(line).replace("<3", "♥").rstrip().expandtabs() for line in lines]
    for number, text in enumerate(texts, 1):
        if len(text) > MAX_LINE_LENGTH:
            refuse(Cell("", number, 1), say("This line is too long for a score sheet."))
    texts = _with_commas_for("-", _with_commas_for("/", list(map(without_emphasis, texts))))
    chains = sum(bool(_SPACED_CHAIN.search(text)) for text in texts)
    if chains >= max(2, 0.75 * sum(bool(possible_points(text)) for text in texts)):
        texts = [_SPACED_CHAIN.sub(lambda chain: chain[0].replace(" ", ""), text) for text in texts]
    counts = Counter(re.findall(r"\w+", " ".join(texts).casefold()))
    return [_UP_TO_COMMA.sub(lambda it: _with_winner_listed(it[0], counts), text) for text in texts]


def _with_commas_for(sign: str, texts: list[str]) -> list[str]:
    """Replace the sign where it separates names, "Ann / Bob", and the numbers below, "12 / 7"."""
    for at, text in enumerate(texts[:5]):
        names = [name.strip() for name in text.split(sign)]
        if len(names) < 2 or not all(map(is_name, names)) or re.search("[0-9]", text):
            continue
        numbers = re.compile(rf"(?:[^:]*: *)?[0-9]+(?: ?{sign} ?[0-9]+){{{len(names) - 1}}}")
        below = next((line.strip() for line in texts[at:] if re.search("[0-9]", line)), "")
        if numbers.fullmatch(below) and not is_name(below.rpartition(":")[0]):
            return [
                re.sub(f" ?{sign} ?", ", ", line) if line is text or numbers.match(line) else line
                for line in texts
            ]
    return texts


def _with_winner_listed(text: str, counts: Counter[str]) -> str:
    """Turn "Bob wins with 12" into "Bob 12 *", if neither Bob nor 12 stands anywhere else."""
    name, score = winner_in(text.strip()), re.search("-?([0-9]+)", text)
    if name and score and counts[name.casefold()] == counts[score[1]] == 1:
        return f"{name} {score[0]} *"
    return text


def _without_separating_dashes(rows: list[Tokens]) -> list[Tokens]:
    """Drop the dashes that stand for no score, such as the one in "Ann - 19".

    In a table a dash is a zero, unless it follows nearly every name. In a list, only a dash that
    is all that a name has is kept.
    """
    shapes = ["".join("n" if token.is_name else token.kind[0] for token in row) for row in rows]
    whole = " ".join(shapes)  # Such as "nbf nff": name, blank, figure; name, figure, figure.
    is_table = re.search(r"fb?f|(?<!\S)(?:fb|bf)(?!\S)", whole)
    follows_names = whole.count("nbf") >= max(2, 3 * whole.count("nf"))
    separating = "(?<!n)b|b(?=f)" if not is_table else "(?<=n)b(?=f)" if follows_names else "$^"
    dropped = [{match.start() for match in re.finditer(separating, shape)} for shape in shapes]
    return [
        [token for at, token in enumerate(row) if at not in places]
        for row, places in zip(rows, dropped, strict=True)
    ]


def _has_figure(tokens: Tokens) -> bool:
    return any(token.kind in ("figure", "blank") for token in tokens)


def _parts(text: str, tokens: Tokens, below: Tokens) -> list[Tokens]:
    whole = [Token("remark", text.strip(), 0, len(text))]
    if not re.search(r"\w", text) or target_in(text.strip()) or winner_in(text.strip()):
        return [whole]
    if _has_figure(tokens) and not text.endswith(":"):
        # A trophy after the last line decorates the whole result, and is not that player's.
        if not _has_figure(below):
            tokens = [
                token for token in tokens if not is_trophy(token.text) or token.kind != "mark"
            ]
        return split_line(text, tokens)
    if len(tokens) == 2:
        name, word = tokens
        if name.text.endswith(":") or (name.is_name and stands_for_score(word.text)):
            return [tokens]  # Such as "Ann: out", which must not pass for a remark.
    headings = [] if text.endswith(":") else _headings(text, tokens, below)
    return [headings if len(headings) > 1 else whole]


def _headings(text: str, words: Tokens, below: Tokens) -> Tokens:
    """Return the headings in a line without figures, or nothing if it is prose."""
    joined = phrases(text, words)
    has_count = any(token.kind == "label" and token.is_name for token in words)
    if not joined or has_count or re.search(TIME, text):
        return []
    first = meaning(joined[0].text)
    is_labelled = first.is_heading and first.kind is not Kind.REMARK
    is_aligned = "  " in text.strip()
    if not _has_figure(below):
        return joined if is_labelled or is_aligned or len(below) > 1 else []
    if any(token.is_name for token in below[:2]):  # The players run down the side.
        if not any(token.is_name for token in words):
            return joined if len(joined) >= len(below) - (joined[0].start > 0) else words
        return joined if is_labelled or is_aligned else []
    if len(joined) >= len(below) - (len(joined) > 1 and joined[0].start > 0):
        return joined
    if len(words) > len(below):  # Such as "Ann total".
        return phrases(text, words, lambda one, other: is_name(one) and kind_of(other) in SCORES)
    return words if len(words) >= len(below) - 1 else joined


def _is_ranked(row: Tokens) -> bool:
    return len(row) in (3, 4) and kind_of(row[0].text) is Kind.NUMBER and row[1].is_name


def _column_spans(rows: Sequence[Tokens]) -> list[tuple[int, int]]:
    """Return where each column starts and ends, if white space runs all the way between them."""
    widest = max(map(len, rows))
    full = [row for row in rows if len(row) == widest]
    spans = [
        (min(token.start for token in column), max(token.end for token in column))
        for column in zip(*full, strict=True)
    ]
    return spans if all(one[1] <= other[0] for one, other in pairwise(spans)) else []


def _placed(row: Tokens, columns: Sequence[tuple[int, int]]) -> list[str]:
    """Return a row's texts, each in the nearest column, with "" for the columns that it skips."""
    if not 1 < len(row) < len(columns):
        return [token.text for token in row]
    placed: list[str] = []
    for token in row:
        free = columns[len(placed) :]
        if not free:
            return [token.text for token in row]
        distances = [max(token.start, start) - min(token.end, end) for start, end in free]
        placed += [""] * distances.index(min(distances)) + [token.text]
    return placed
