"""Telling the scores in a typed line from the remarks around them.

Punctuation or a picture before a word starts a clause. A clause either holds scores or is a remark.
"""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from referee.engine.state import MAX_NAME_LENGTH
from referee.importers.sheets.cells.meanings import (
    MEDALS,
    SCORES,
    Kind,
    is_name,
    kind_of,
    meaning,
    means,
)
from referee.importers.sheets.cells.names import is_sentence
from referee.importers.sheets.cells.statements import marks_winner, target_in, winner_in
from referee.importers.sheets.cells.tokenizer import Token

Tokens = list[Token]


def split_line(text: str, tokens: Tokens) -> list[Tokens]:
    """Return the parts of a line that has figures. Each remark is a part with a single token."""
    clauses = _clauses(text, phrases(text, _without_fillers(tokens)))
    strays = _stray_pairs(text, clauses)
    parts: list[Tokens] = []
    scores: Tokens = []
    for clause, following in pairwise([*clauses, []]):
        start, end = clause[0].start, following[0].start if following else len(text)
        said = text[start:end].rstrip(" ,;(")
        is_bracketed = bool(scores) and text[start - 1] == "(" and not marks_winner(clause[0].text)
        if is_bracketed or clause in strays or _is_remark(said, clause, len(clauses) == 1):
            parts.append([Token("remark", said, start, end)])
            continue
        starts_row = kind_of(clause[0].text) in (Kind.ROUND, Kind.GAME, Kind.TOTAL)
        is_section = len(scores) == 1 and kind_of(scores[0].text) in SCORES
        if not scores or is_section or (starts_row and _pair_count(scores) > 1):
            scores = []
            parts.append(scores)
        scores += clause
    return parts


def _without_fillers(tokens: Tokens) -> Tokens:
    """Drop "with" and "and" from "Ann with 19 and Bob 71", and join a medal to its figure."""
    kept: Tokens = []
    for token, following in zip(tokens, [*tokens[1:], None], strict=True):
        before, after = kept[-1].kind if kept else None, following.kind if following else None
        is_link = before == "word" and after == "figure" and token.text.islower()
        joins_scores = before != "word" and after not in ("figure", None)
        if (is_link and means("with", token.text)) or (joins_scores and means("and", token.text)):
            continue
        is_next_to_name = following and following.start <= token.end + 1
        if token.text in MEDALS and before == "figure" and not is_next_to_name:
            kept[-1] = kept[-1]._replace(text=f"{kept[-1].text} {token.text}", end=token.end)
        elif token.kind != "mark" or before == "figure":
            kept.append(token)
    return kept


def _is_one_phrase(first: str, second: str) -> bool:
    """Return whether two words are one name or heading. "Total Place" is two headings."""
    if first.endswith(":") or meaning(first).number is not None:
        return False
    return is_name(first) or is_name(second) or not is_name(f"{first} {second}")


def phrases(
    text: str, tokens: Sequence[Token], belong: Callable[[str, str], bool] = _is_one_phrase
) -> Tokens:
    """Join the words that are one space apart and `belong` together."""
    joined = list(tokens[:1])
    for token in tokens[1:]:
        last = joined[-1]
        is_near = last.kind == token.kind == "word" and text[last.end : token.start] in (" ", " & ")
        if is_near and (len(last.text) > MAX_NAME_LENGTH or belong(last.text, token.text)):
            joined[-1] = last._replace(text=text[last.start : token.end], end=token.end)
        else:
            joined.append(token)
    return joined


def _clauses(text: str, tokens: Tokens) -> list[Tokens]:
    clauses = [tokens[:1]]
    for before, token in pairwise(tokens):
        is_set_off = text[before.end : token.start].strip() or before.text.endswith(":")
        can_start = token.kind in ("word", "label", "ordinal")
        if is_set_off and can_start and kind_of(before.text) is not Kind.WINNER:
            clauses.append([])
        clauses[-1].append(token)
    return clauses


def _pair_count(tokens: Tokens) -> int:
    """Count the names that a figure follows."""
    return sum(token.is_name and after.kind == "figure" for token, after in pairwise(tokens))


def _stray_pairs(text: str, clauses: list[Tokens]) -> list[Tokens]:
    """Return the pairs that stand apart from a list, as in "Ann 19, Bob 71. Room 12"."""
    paired = [clause for clause in clauses if _pair_count(clause)]
    gaps = [text[one[-1].end : other[0].start] for one, other in pairwise(paired)]
    has_commas = any("," in gap or ";" in gap for gap in gaps)
    lists = [paired[:1]]
    for gap, clause in zip(gaps, paired[1:], strict=True):
        ends_sentence = re.search(r"[.!?:][^\s,;]* (?![a-z])", gap)
        if ends_sentence or (has_commas and not re.search(r"[,;&\w]", gap)):
            lists.append([])
        lists[-1].append(clause)
    alone = [part[0] for part in lists if sum(map(_pair_count, part)) == 1]
    return alone if len(alone) < len(lists) else []


def _is_remark(text: str, clause: Tokens, is_whole_line: bool) -> bool:
    if target_in(text) or winner_in(text):
        return True
    figures = [at for at, token in enumerate(clause) if token.kind in ("figure", "blank")]
    if not figures:
        unknown = [token for token in clause if kind_of(token.text) in (Kind.NAME, Kind.REMARK)]
        return not all(marks_winner(token.text) for token in unknown)
    prose = " ".join(token.text for token in clause if token.is_name)
    if len(figures) > 1 or len(prose.split()) < 3 or not is_sentence(prose):
        return False
    # The words before the figure may still be a name with a remark after it.
    name = clause[figures[0] - 1].text.split() if figures[0] else []
    return not name or name[-1].islower() or (is_whole_line and len(name) > 3)
