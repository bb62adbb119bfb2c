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
from referee.engine.variants.tactics import TACTICS
from referee.engine.variants.tournament import TOURNAMENT
from referee.engine.variants.twins import DOUBLE, DOUBLETS
from referee.engine.words import listing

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
    )
}


def clash(one: Variant, other: Variant) -> str | None:
    """Why two variants cannot be combined, or None if they can."""
    for variant, partner in (one, other), (other, one):
        if variant.group == "alone":
            return f"{variant.id} is played on its own"
        if reason := dict(variant.excludes).get(partner.group):
            return reason
    if one.group == other.group or _parts(one.change) & _parts(other.change):
        return f"both change the {one.group}"
    return None


@cache
def _parts(change: Callable[[Rulebook], Rulebook]) -> set[str]:
    """The parts of the rules that a variant replaces."""
    changed = vars(change(classic.RULEBOOK))
    return {name for name, part in vars(classic.RULEBOOK).items() if changed[name] != part}


def partners(variant: Variant) -> list[str]:
    return [other.id for other in VARIANTS.values() if clash(variant, other) is None]


def combination_faults(names: Sequence[str]) -> Iterator[Fault]:
    for index, name in enumerate(names):
        for earlier in names[:index]:
            if reason := clash(VARIANTS[earlier], VARIANTS[name]):
                message = (
                    f"{name} is named twice; name it once."
                    if name == earlier
                    else (
                        f"{earlier} and {name} cannot be combined: {reason}. Drop one; "
                        f"{earlier} combines with {listing(partners(VARIANTS[earlier]), 'or')}."
                    )
                )
                yield Fault("incompatible_rules", pointer("variants", index), message)
                break
