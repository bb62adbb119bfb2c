import pytest

from tests.importers.sheets.generated import LAYOUTS, outcome, write

SEEDS = range(60)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_true_game_is_never_accused_or_misread(layout):
    sheets = [write(layout, seed) for seed in SEEDS]
    outcomes = list(map(outcome, sheets))
    for sheet, found in zip(sheets, outcomes, strict=True):
        assert found not in ("error", "misread", "refused"), sheet.text
        assert found == "right" or not sheet.is_plain, sheet.text
    assert outcomes.count("right") > 0.6 * len(sheets)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_slip_never_gives_another_reading_in_silence(layout):
    for sheet in (write(layout, seed, slip=True) for seed in SEEDS):
        assert outcome(sheet) not in ("misread", "refused"), sheet.text
        assert outcome(sheet) in ("error", "undetermined") or not sheet.is_summed, sheet.text
