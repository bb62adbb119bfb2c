"""The operations that only look something up: the ways to play, the deck and the health check."""

from referee.wire import catalogue
from referee.wire.operations.operation import Operation
from referee.wire.schemas import play, reference

LIST_VARIANTS = Operation(
    id="listVariants",
    path="/v1/variants",
    tag="reference",
    summary="List the ways to play",
    description="Each with its rules, player counts, combinations, sources and our own rulings.",
    answer=reference.CatalogueSchema,
    run=catalogue.list_variants,
    refuses=False,
)

LIST_CARDS = Operation(
    id="listCards",
    path="/v1/cards",
    tag="reference",
    summary="List the deck",
    description="The cards in use with these variants, their bullheads and their copies.",
    query=play.DeckQuery(),
    answer=reference.DeckSchema,
    run=catalogue.list_cards,
)

HEALTH = Operation(
    id="health",
    path="/health",
    tag="reference",
    summary="Check that the service is up",
    description="For load balancers. The service depends on nothing, so up means ready.",
    answer=reference.HealthSchema,
    run=lambda: {"status": "ok"},
    refuses=False,
)
