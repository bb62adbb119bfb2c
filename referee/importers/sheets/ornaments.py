"""Clearing typed lines of what only decorates or joins their names and numbers."""

import re
from collections.abc import Sequence

from referee.importers.sheets.figures import UNIT
from referee.importers.sheets.prose import WITH, winner_in
from referee.importers.sheets.vocabulary import DAY, is_name

_CLOCK = r"[0-9]{1,2}[:.][0-9]{2}(?:[:.][0-9]{2})?(?: ?[ap]m)?"
_DAY = rf"(?:{DAY}|[0-9]{{1,2}}/[0-9]{{1,2}})"
# A chat's time, and its sender unless the points that follow are theirs.
_STAMP = re.compile(
    rf"^\W?(?:\[(?:{_DAY},? )?{_CLOCK}(?:, {_DAY})?\]|{_DAY},? {_CLOCK} -) "
    r"(?:[^:0-9]{1,40}: (?=[^\W\d]|.*nimmt))?",
    re.IGNORECASE,
)
# Any picture but a medal may stand for a bullet.
_BULLET = re.compile(r"^\s*(?:[*•·>]|(?:-|[\U0001f300-\U0001f946\U0001f94a-\U0001faff])(?= \D))\s")
_LEADER = re.compile(
    rf"(?<=[^\W\d])(?: ?(?:\.{{2,}}|…+|-?>|→) ?| (?:{WITH}|has|had|got|hat|hatte|har|fikk) )"
    r"(?=-?[0-9]{1,3}(?![0-9]|[./][0-9]))"
)
_BETWEEN = re.compile(r"(?<=[0-9]) ?(?:-?>|→| /) ?(?=-?[0-9])")
_AND = re.compile(rf"([0-9]\)?(?: ?(?i:{UNIT}))?),? (?:and|og|und|et|[&/·•]) (?=[^\W\d])")
_DASH_AFTER_SCORE = re.compile(rf"([^\W\d]:? [0-9]+(?: ?(?i:{UNIT}))?) - (?=[^\W\d])")
_BRACKETED = re.compile(r"(?<=[^\W\d]) ?\((-?[0-9]+)\)")
_AFTER_NAME = re.compile(r"(?<=[^\W\d]) -(?= -?[0-9])")
_SPACED_CHAIN = re.compile(r"\b[0-9]{2,3}(?: - [0-9]+){1,30}(?: = -?[0-9]+)?\s*$")


def unstamped(line: str) -> str:
    return _STAMP.sub("", line)


def with_winners_score(texts: Sequence[str]) -> list[str]:
    """A sentence like "Bob wins with 12" becomes a line of the list, if Bob has no other."""
    whole, listed = " ".join(texts).casefold(), []
    for text in texts:
        name, score = winner_in(text.strip()), re.search("-?[0-9]+", text)
        is_new = name and name.isalpha() and whole.count(name.casefold()) == 1
        listed.append(f"{name} {score[0]} *" if is_new and score else text)
    return listed


def without_ornaments(texts: Sequence[str]) -> list[str]:
    """A dash between spaces is a zero, unless nearly every line has one in the same place."""
    texts = _parted_by("-", _parted_by("/", texts))
    texts = [_DASH_AFTER_SCORE.sub(r"\1, ", text) for text in texts]
    texts = [_LEADER.sub(": ", _BULLET.sub("  ", _AND.sub(r"\1, ", text))) for text in texts]
    texts = [_BRACKETED.sub(r" \1", _BETWEEN.sub(", ", text)) for text in texts]
    scored = [text for text in texts if re.search(r"\s-?[0-9]{1,3}\b\D{0,12}$", text)]

    def usual(pattern: re.Pattern[str]) -> bool:
        return sum(bool(pattern.search(text)) for text in scored) >= max(2, 0.75 * len(scored))

    if usual(_AFTER_NAME):
        texts = [_AFTER_NAME.sub(" :", text) for text in texts]
    if usual(_SPACED_CHAIN):
        texts = [_SPACED_CHAIN.sub(lambda chain: chain[0].replace(" ", ""), t) for t in texts]
    return texts


def _parted_by(sign: str, texts: Sequence[str]) -> Sequence[str]:
    """Under "Ann / Bob / Cat", the same sign parts the numbers, as in "12 / 7 / 0"."""
    for at, text in enumerate(texts[:5]):
        names = [name.strip() for name in text.split(sign)]
        if len(names) > 1 and all(is_name(name) and not re.search("[0-9]", name) for name in names):
            numbers = re.compile(rf"(?:[^:]*: *)?[0-9]+(?: ?{sign} ?[0-9]+){{{len(names) - 1}}}")
            below = [line.strip() for line in texts[at + 1 :] if re.search("[0-9]", line)]
            if below and numbers.fullmatch(below[0]) and not is_name(below[0].rpartition(":")[0]):
                parted = (
                    re.sub(f" ?{sign} ?", ", ", line)
                    if line is text or numbers.match(line)
                    else line
                    for line in texts[at:]
                )
                return [*texts[:at], *parted]
    return texts
