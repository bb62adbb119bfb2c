"""The whole rules of every way to play, in paragraphs for someone who is learning it.

They describe the default settings. When a rule changes in the engine, change its paragraph too.
"""

from collections.abc import Mapping, Sequence

from referee.narration.how_to_play import boxes, classic, junior, variants
from referee.text.phrases import Phrase

# By the id of a variant, or of a mode of Junior.
HOW_TO_PLAY: Mapping[str, Sequence[Phrase]] = {
    "classic": classic.CLASSIC,
    "tactics": variants.TACTICS,
    "logic": variants.LOGIC,
    "tournament": variants.TOURNAMENT,
    "professional": variants.PROFESSIONAL,
    "even_odd": variants.EVEN_ODD,
    "mountain": variants.MOUNTAIN,
    "jumping_cow": variants.JUMPING_COW,
    "nifty": variants.NIFTY,
    "open": variants.OPEN,
    "hand": variants.HAND,
    "double": variants.DOUBLE,
    "doublets": variants.DOUBLETS,
    "special_cards": boxes.SPECIAL_CARDS,
    "x_nimmt": boxes.X_NIMMT,
    "basic": junior.BASIC,
    "advanced": junior.ADVANCED,
    "pro": junior.PRO,
}
