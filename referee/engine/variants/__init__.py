"""The catalogue of variants, and which of them can be played together."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache

from referee.engine import classic
from referee.engine.faults import Fault, pointer
from referee.engine.rulebook import Rulebook, Variant
from referee.engine.variants.even_odd import EVEN_ODD
from referee.engine.variants.hand import HAND
from referee.engine.variants.jumping_cow import JUMPING_COW
from referee.engine.variants.logic import LOGIC
from referee.engine.variants.mountain import MOUNTAIN
from referee.engine.variants.nifty import NIFTY
from referee.engine.variants.open import OPEN
from referee.engine.variants.professional import PROFESSIONAL
from referee.engine.variants.special_cards import SPECIAL_CARDS
from referee.engine.variants.tactics import TACTICS
from referee.engine.variants.tournament import TOURNAMENT
from referee.engine.variants.twins import DOUBLE, DOUBLETS
from referee.engine.variants.x_nimmt import X_NIMMT
from referee.text.phrases import Phrase, either, say, sentences

VARIANTS = {
    variant.id: variant
    for variant in (
        TACTICS,
        LOGIC,
        TOURNAMENT,
        PROFESSIONAL,
        EVEN_ODD,
        MOUNTAIN,
        JUMPING_COW,
        NIFTY,
        OPEN,
        HAND,
        DOUBLE,
        DOUBLETS,
        SPECIAL_CARDS,
        X_NIMMT,
    )
}


def clash(one: Variant, other: Variant) -> Phrase | None:
    """Say why two variants cannot be combined, or return None if they can."""
    for variant, partner in (one, other), (other, one):
        if variant.group == "alone":
            return say("“{name}” is played on its own.", name=variant.name)
        if reason := dict(variant.excludes).get(partner.group):
            return reason
    if one.group == other.group or _replaced_parts(one.change) & _replaced_parts(other.change):
        return say("Both change the same part of the rules.")
    return None


@cache
def _replaced_parts(change: Callable[[Rulebook], Rulebook]) -> set[str]:
    """Return the names of the rulebook's fields that a variant replaces."""
    changed = vars(change(classic.RULEBOOK))
    return {name for name, part in vars(classic.RULEBOOK).items() if changed[name] != part}


def partners(variant: Variant) -> list[Variant]:
    """List the variants that can be combined with this one."""
    return [other for other in VARIANTS.values() if clash(variant, other) is None]


def combination_faults(ids: Sequence[str]) -> Iterator[Fault]:
    """Yield a fault for each variant that clashes with one listed before it."""
    variants = [VARIANTS[id] for id in ids]
    for index, variant in enumerate(variants):
        for earlier in variants[:index]:
            if reason := clash(earlier, variant):
                message = _cannot_combine(earlier, variant, reason)
                yield Fault("incompatible_rules", pointer("variants", index), message)
                break


def _cannot_combine(one: Variant, other: Variant, reason: Phrase) -> Phrase:
    if one is other:
        return say("“{name}” is named twice.", name=one.name)
    others = either(partner.name for partner in partners(one))
    return sentences(
        say("“{one}” and “{other}” cannot be combined.", one=one.name, other=other.name),
        reason,
        others and say("“{name}” combines with {others}.", name=one.name, others=others),
    )
