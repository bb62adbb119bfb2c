"""Reads the `Rules:` line of a typed game."""

import re
from collections.abc import Iterator
from typing import Any

from referee.engine.variants import VARIANTS
from referee.importers.refusals import excerpt
from referee.importers.typed import words
from referee.importers.typed.lines import Line
from referee.text.phrases import say

_VARIANT_BY_WORD = {**{words.plain(name): name for name in VARIANTS}, **words.VARIANTS}
# Longest first, so that "mountain climbing" is not read as "mountain".
_RULE_WORDS = sorted([*_VARIANT_BY_WORD, *words.CLASSIC, *words.WORD_RULES], key=len, reverse=True)
_NUMBER_PATTERNS = [pattern for pattern, _ in words.NUMBER_RULES.values()]
_RULE = re.compile("|".join([*_NUMBER_PATTERNS, *map(re.escape, _RULE_WORDS)]))


def rules(line: Line) -> dict[str, Any]:
    """Return the fields of `Rules` that the line sets."""
    given: dict[str, Any] = {}
    for text in _each_rule(line):
        if text in _VARIANT_BY_WORD:
            given["variants"] = tuple(
                dict.fromkeys([*given.get("variants", ()), _VARIANT_BY_WORD[text]])
            )
        elif text not in words.CLASSIC:
            name, value = words.WORD_RULES.get(text) or _number_rule(line, text)
            if given.setdefault(name, value) != value:
                line.refuse(say("“{text}” contradicts a rule before it.", text=text))
    return given


def _each_rule(line: Line) -> Iterator[str]:
    rest = words.plain(re.sub("[,;+!]", " ", words.AND.sub(" ", line.text))).rstrip(".")
    while rest:
        match = _RULE.match(rest)
        if not match or rest[match.end() :][:1].strip():
            cause = say(
                "“{text}” is not a rule. Write “to 100”, “3 rounds” or a variant: {variants}.",
                text=excerpt(rest),
                variants=", ".join(dict.fromkeys(words.VARIANTS.values())),
            )
            line.refuse(cause)
        yield match[0]
        rest = rest[match.end() :].lstrip()


def _number_rule(line: Line, text: str) -> tuple[str, int]:
    [(name, number, allowed)] = (
        (name, int(match[1]), allowed)
        for name, (pattern, allowed) in words.NUMBER_RULES.items()
        if (match := re.fullmatch(pattern, text))
    )
    if number not in allowed:
        cause = say(
            "In “{text}”, the number must be {least} to {most}.",
            text=text,
            least=allowed[0],
            most=allowed[-1],
        )
        line.refuse(cause)
    return name, number
