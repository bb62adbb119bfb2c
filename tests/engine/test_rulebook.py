"""What holds for every rulebook, whichever variant made it."""

from dataclasses import replace

import pytest
from marshmallow import fields, validates

from referee.engine.variants import VARIANTS, clash
from referee.wire.fields import Integer, Shape


def test_two_variants_that_replace_the_same_part_cannot_be_combined():
    nifty = VARIANTS["nifty"]
    assert clash(nifty, VARIANTS["tactics"]) is None
    small_hands = replace(VARIANTS["tactics"], change=lambda book: replace(book, hand_size=6))
    assert clash(nifty, small_hands) == "Both change the same part of the rules."


def test_a_schema_refuses_what_its_fast_reader_would_skip():
    class Stock(Shape):
        card = fields.Integer()

    class Hooked(Shape):
        card = Integer(1, 104)

        @validates("card")
        def odd(self, value, **_):
            pass

    for shape in Stock, Hooked:
        with pytest.raises(TypeError, match="skips"):
            shape()
