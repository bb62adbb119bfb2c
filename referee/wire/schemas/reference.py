"""The schemas of the answers that list the ways to play and the deck, and of the health check."""

from referee.wire.schemas.describing import Answer, flag, integer, many, one, sometimes, text, word
from referee.wire.schemas.play import MarkerSchema


class SpecialCardSchema(Answer):
    """A kind of special card."""

    kind = text()
    name = text()
    summary = text()
    names = many(word("card row"), "What a use of it names.")


class VariantSchema(Answer):
    """A way to play, and how well its rules are sourced."""

    id = text("For `rules.variants`, or for `rules.mode` if the game is junior.")
    game = word("classic junior")
    name = text()
    summary = text()
    how_to_play = many(text(), "The whole rules with the default settings, in short paragraphs.")
    tips = sometimes(many(text(), "Only for the classic game."))
    common_mistakes = sometimes(many(text(), "Only for the classic game."))
    min_players = integer()
    max_players = integer()
    combines_with = many(text())
    cards_per_turn = integer("The most that one player plays in a turn.")
    simultaneous = flag("Whether all players reveal hidden cards at once.")
    row_count = integer("The rows that a round starts with.")
    most_rows = integer()
    row_lengths = many(
        integer(), "The cards in each full row, if no setting changes it.", null=True
    )
    has_starters = flag("False where the rows start empty.")
    has_marker = flag()
    marker_fills_a_place = flag()
    marker_name = text("What the steps call the marker, such as: the cow.", null=True)
    marker_positions = many(one(MarkerSchema), "Every way that the marker can stand.")
    scored_by_piles = flag("False where cards left in hand count too.")
    has_advice = flag()
    has_x_rows = flag()
    special_cards = many(one(SpecialCardSchema))
    sourcing = word("publisher distributor reported", "Whose word the rules are.")
    source = text()
    rulings = many(text(), "Our own decisions, where the sources are silent.")


class AnimalSchema(Answer):
    """An animal of Junior."""

    id = text("For `rules.animals` and cards.")
    name = text()


class JuniorBoxSchema(Answer):
    """An edition of Junior."""

    year = integer()
    animals = many(one(AnimalSchema))


class SettingRangeSchema(Answer):
    """The whole numbers that a setting accepts. A variant may narrow them."""

    setting = text("A field of `rules`.")
    min = integer()
    max = integer()


class CatalogueSchema(Answer):
    """Every way to play."""

    classic = one(VariantSchema, "The game without variants; its id is not for `rules.variants`.")
    variants = many(one(VariantSchema))
    junior_boxes = many(one(JuniorBoxSchema))
    setting_ranges = many(one(SettingRangeSchema))
    max_name_length = integer("The most characters in a player's name.")


class DeckCardSchema(Answer):
    """A card, and how often the deck has it."""

    card = integer()
    bullheads = integer()
    copies = integer()


class DeckSchema(Answer):
    """The deck in use."""

    cards = many(one(DeckCardSchema))


class HealthSchema(Answer):
    """The service is up."""

    status = text()
