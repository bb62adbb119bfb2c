"""True results, wrapped in the titles, remarks, punctuation and chat lines of four languages.

`python -m tests.importers.sheets.chats` prints the shares that docs/sheets.md gives.
"""

import random
from collections import Counter
from typing import NamedTuple

from referee import Refusal
from referee.importers.sheets import Settings
from tests.importers.sheets.generated import play, sums
from tests.importers.sheets.support import games_in


class Language(NamedTuple):
    names: str
    units: str
    conjunction: str
    quotes: str
    # Each of these is a list of phrases between bars, in which {n} is any small number.
    titles: str
    remarks: str


LANGUAGES = [
    Language(
        "Ann|Bob|Cat|Dan|Eve|May|Will|Mary Ann",
        "points|pts|bullheads",
        "and",
        '""',
        "Results|Final scores:|6 nimmt! tonight|Cabin trip {n}|Game night no. {n}|Hi all"
        "|Friday 9.1.2026|After {n} rounds:|Summer Cup {n}|We played at Ann's",
        "Good game!|Thanks all, see you soon|Next game at {n}|Rematch on Friday at {n}|Who won?"
        "|It took {n} hours|Bring {n} euros|Bob never wins|lol|We meet in room {n}|What a night",
    ),
    Language(
        "Anna|Jan|Jürgen|Ute|Lea|Max|Oma|Hans Peter",
        "Punkte|Pkt.|Hornochsen",
        "und",
        "„“",
        "Ergebnis|Endstand:|Spieleabend {n}|Hallo zusammen, hier die Punkte|Hütte Teil {n}"
        "|Freitag, 9.1.2026|Nach {n} Runden:|Gestern bei uns",
        "Schön war's!|Danke euch, bis bald|Nächstes Mal um {n}|Revanche um {n} Uhr|Noch {n} Wochen"
        "|Wir treffen uns in Zimmer {n}|Das war knapp|Wer hat gewonnen?|Pizza kostet {n} Euro",
    ),
    Language(
        "Léa|Luc|Zoé|Chloé|Jean-Paul|Maël|Noé|Marie Claire",
        "points|pts|têtes de bœuf",
        "et",
        "«»",
        "Résultats|Score final :|Soirée {n}|Salut à tous, voici les scores|Week-end au chalet {n}"
        "|6 qui prend du 12 mars|Après {n} manches :",
        "Bravo !|Merci à tous, à bientôt|Prochaine partie à {n}|Revanche à {n}h30|Quelle soirée"
        "|On a joué {n} heures|Qui a gagné ?|Il reste {n} bières",
    ),
    Language(
        "Ida|Ole|Pia|Rut|Bjørn|Åse|Mai|Kari Anne",
        "poeng|p|okser",
        "og",
        "«»",
        "Resultat|Sluttresultat:|Spillkveld {n}|Hei alle, her er poengene|Hyttetur nr. {n}"
        "|Påsken 2025|Etter {n} runder:|På hytta dag {n}",
        "Takk for i kveld!|Gøy, vi ses snart|Neste gang kl. {n}|Vi spilte i {n} timer|Hvem vant?"
        "|Ta med {n} kroner|Det var jevnt|Omkamp om {n} uker",
    ),
]
PAIRS = ["{} {}", "{} {}", "{}: {}", "{} - {}", "{} \u2013 {}", "{} = {}", "{} ({})", "{}... {}"]
ENDINGS = ["", "", ".", "!", "!!", "?", "...", "…", " 🎉", "😭", " 🐮🐮", " :)", " 🏆"]
CHAT_LINES = [
    "[09.01.26, 22:41:07] {sender}: {text}",
    "09/01/2026, 22:41 - {sender}: {text}",
    "1/9/26, 10:41\u202fPM - {sender}: {text}",
    "{sender}  10:14 PM\n{text}",
    "{sender} — Today at 22:14\n{text}",
    "{sender}, [09.01.2026 22:41]\n{text}",
    "{sender}: {text}",
]
FULL_WIDTH = {ord(digit): 0xFF10 + int(digit) for digit in "0123456789"}


def write(seed):
    """Return a text and the true result in it."""
    chance = random.Random(seed)
    language = chance.choice(LANGUAGES)

    def sometimes(share):
        return chance.random() < share

    def pick(phrases):
        return chance.choice(phrases.split("|")).format(n=chance.randint(2, 12))

    names = chance.sample(language.names.split("|"), chance.randint(2, 6))
    totals = [0]
    while max(totals) < 66:
        totals = sums(play(chance, len(names)))
    form, unit = chance.choice(PAIRS), f" {pick(language.units)}" * sometimes(0.3)
    digits = FULL_WIDTH if sometimes(0.05) else {}
    *pairs, last = (
        form.format(name, str(total).translate(digits) + unit)
        for name, total in zip(names, totals, strict=True)
    )
    between = chance.choice([", ", ", ", "; ", "\n", "\n"])
    before_last = f" {language.conjunction} " if between == ", " and sometimes(0.3) else between
    text = between.join(pairs) + before_last + last + chance.choice(ENDINGS)
    if sometimes(0.15):
        text = text.join(language.quotes)
    if sometimes(0.4):
        text = pick(language.titles) + chance.choice(["\n", "\n", "\n\n", " - "]) + text
    if sometimes(0.4):
        text += chance.choice(["\n", "\n", "\n\n", ". "]) + pick(language.remarks)
    if sometimes(0.4):
        line = chance.choice(CHAT_LINES)
        messages = [text, *(pick(language.remarks) for _ in range(chance.randint(0, 2)))]
        text = "\n".join(line.format(sender=chance.choice(names), text=it) for it in messages)
    return text, dict(zip(names, totals, strict=True))


def outcome(text, true):
    try:
        reports = games_in(text, Settings())
    except Refusal:
        return "refused"
    is_right = [report.scores for report in reports] == [true]
    severities = {finding.severity for report in reports for finding in report.findings}
    if "error" in severities:
        return "accused"
    if severities:
        return "right, warned" if is_right else "warned"
    return "right" if is_right else "misread"


if __name__ == "__main__":
    counts = Counter(outcome(*write(seed)) for seed in range(3_000))
    print("; ".join(f"{name} {n / counts.total():.1%}" for name, n in counts.most_common()))
