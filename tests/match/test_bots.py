"""Bots that are functions, redealing, and the arena."""

import pickle
from random import Random
from statistics import fmean

import pytest

import referee
from referee import JuniorRules, Match, Move, Refusal, Rules
from referee.api.bot_arena import mean_and_margin
from referee.text.phrases import Phrase
from tests.support.games import MODES, NAMES, VARIANTS

SHORT = Rules(hand_size=3, round_count=2)
ALL_RULES = {
    **{name: Rules([name], hand_size=4, round_count=1) for name in VARIANTS},
    **{mode: JuniorRules(mode, deck_size=16) for mode in MODES},
}


def first_option(seat):
    return seat.options[0]


def finish(match):
    while not match.game_over:
        match.play(match.options(match.waiting_for[0])[0])
    return match


@pytest.mark.parametrize("way", ALL_RULES)
def test_a_function_sees_what_its_player_would_be_shown(way):
    seats = []

    def bot(seat):
        seats.append(seat)
        return seat.options[0]

    by_bots = Match(NAMES[:2], ALL_RULES[way], seed=1, bots=dict.fromkeys(NAMES[:2], bot))
    match = Match(NAMES[:2], ALL_RULES[way], seed=1)
    for seat in seats:  # Each is still as it was, although its game is over.
        public, private = match.public(), match.private(seat.player)
        assert (seat.rows, seat.seen, seat.scores) == (public.rows, public.seen, public.scores)
        assert (seat.hand, seat.options) == (private.hand, match.options(seat.player))
        assert seat.redeal().seat(seat.player) == seat
        match.play(seat.options[0])
    assert match.record == by_bots.record is not None


def test_a_seat_makes_no_sentence(monkeypatch):
    made = []
    match = Match(["Ann", "Bob"], seed=6)
    for kind in Phrase.__subclasses__():
        new = kind.__new__
        monkeypatch.setattr(
            kind, "__new__", lambda *a, new=new, **k: made.append(a) or new(*a, **k)
        )
    finish(match.seat("Ann").redeal(1))
    assert made == []
    match.public()
    assert made


def test_no_public_name_of_a_seat_leads_to_a_real_secret():
    """Two matches that Ann cannot tell apart must give her the same through every name."""
    match = Match(["Ann", "Bob"], Rules(["x_nimmt"]), seed=6, bots={"Bob": "careful"})
    seats = match.seat("Ann"), match.redeal("Ann", 1).seat("Ann")
    assert match.private("Bob") != match.redeal("Ann", 1).private("Bob")
    for name in {name for name in dir(seats[0]) if name[0] != "_"} - {"redeal", "random"}:
        assert getattr(seats[0], name) == getattr(seats[1], name)
    one, other = (finish(seat.redeal(2)) for seat in seats)
    assert one.public(since=0) == other.public(since=0)
    assert one.record is None
    for leak in one.save, one.record_so_far, one.copy().save, lambda: pickle.dumps(seats[0]):
        with pytest.raises(Refusal, match="only a guess"):
            leak()


def test_a_redeal_keeps_the_bots_but_a_seats_redeal_has_none():
    match = Match(["Ann", "Bob"], Rules(["open"]), seed=6, bots={"Bob": "careful"})
    for guess, waiting in (match.redeal("Ann", 1), "Ann"), (match.seat("Ann").redeal(), "Bob"):
        guess.play(guess.options("Ann")[-1])
        assert guess.waiting_for == (waiting,)


def test_redeals_reach_every_unseen_card_about_equally_often():
    match = Match(["Ann", "Bob"], seed=6)
    dealt = [card for seed in range(900) for card in match.redeal("Ann", seed).private("Bob").hand]
    unseen = set(range(1, 105)) - {*match.private("Ann").hand, *match.public().seen}
    assert set(dealt) == unseen
    assert all(60 < dealt.count(card) < 140 for card in unseen)  # 100 each, give or take 9.4.
    assert match.redeal("Ann").private("Bob") != match.redeal("Ann").private("Bob")


@pytest.mark.parametrize(
    ("returned", "reason"),
    [
        (None, "seat.options"),
        (17, "seat.options"),
        (Move("Ann", cards=[37]), "seat.options"),
        (Move("Bob", cards=[37]), "Bob does not hold the 37"),
    ],
)
def test_a_bots_illegal_move_is_refused_with_its_name(returned, reason):
    with pytest.raises(Refusal, match=f"The bot Bob returned .*{reason}"):
        Match(["Ann", "Bob"], SHORT, seed=6, bots={"Bob": lambda seat: returned})


def test_a_bots_card_may_be_any_kind_of_number_that_equals_it():
    match = Match(["Ann", "Bob"], SHORT, seed=6)
    move = match.suggest("Bob", lambda seat: Move("Bob", cards=[float(seat.hand[0])]))
    assert type(move.cards[0]) is int


def test_a_function_survives_a_pickle_but_is_not_saved():
    match = Match(["Ann", "Bob"], SHORT, seed=6, bots={"Bob": first_option})
    assert match.save()["bots"] == {}
    thawed = pickle.loads(pickle.dumps(match))
    while not thawed.game_over:
        thawed.play(thawed.options("Ann")[0])
    assert thawed.record == finish(match).record


def test_the_arena_gives_every_bot_every_seat_with_the_same_cards():
    hands = {name: [] for name in NAMES[:3]}

    def bot(seat):
        if len(seat.hand) == 3 and seat.options[0].cards:
            hands[seat.player].append((seat.players.index(seat.player), seat.hand))
        return seat.options[0]

    ticks = []
    entries = referee.arena(
        dict.fromkeys(hands, bot), SHORT, games=5, seed=1, progress=ticks.append
    )
    assert ([entry.name for entry in entries], ticks) == (list(hands), [1] * 6)
    assert sorted(hands["Ann"]) == sorted(hands["Bob"]) == sorted(hands["Cat"])
    assert len({tuple(hand) for _, hand in hands["Ann"]}) == 6 * 2
    # Equal bots meet equal luck, so nothing tells them apart.
    assert len({(e.games, e.wins, e.mean_points, e.margin) for e in entries}) == 1


def test_the_arenas_figures_are_those_of_its_games():
    ends = []

    def last_card(seat):
        if len(seat.hand) == 1 and seat.round == 2 and seat.options[0].cards:
            ends.append(seat._match)
        return seat.options[0]

    ann, bob = referee.arena({"Ann": first_option, "Bob": last_card}, SHORT, games=8, seed=2)
    games = [finish(match) for match in ends]
    assert (ann.games, len(games)) == (8, 8)
    assert bob.wins == sum("Bob" in game.winners for game in games)
    assert bob.mean_points == sum(game.scores["Bob"] for game in games) / 16 > 0


def test_the_same_seed_gives_the_same_arena_and_better_bots_win_it():
    bots = {"Careful": "careful", "Lucky": lambda seat: seat.random.choice(seat.options)}
    careful, lucky = entries = referee.arena(bots, games=12, seed=1)
    assert careful.mean_points + careful.margin < lucky.mean_points - lucky.margin
    assert referee.arena(bots, games=12, seed=1) == entries
    assert referee.arena(bots, JuniorRules(), games=1)[0].margin is None


def test_the_margin_is_students_interval():
    # Means a round of 10, 12, 14, 16, 18, 20 have a standard error of 1.5275, and t is 2.571.
    mean, margin = mean_and_margin([20, 24, 28, 32, 36, 40], [2] * 6)
    assert (mean, margin) == (15, pytest.approx(2.571 * 1.5275, rel=0.003))


@pytest.mark.parametrize("deals", [3, 25])
def test_the_margin_covers_the_true_mean_19_times_in_20(deals):
    random, covered = Random(1), []
    for _ in range(1000):
        rounds = [random.randint(8, 12) for _ in range(deals)]
        mean, margin = mean_and_margin([random.gauss(10 * n, 20) for n in rounds], rounds)
        covered.append(abs(mean - 10) <= margin)
    assert 0.93 < fmean(covered) < 0.97


@pytest.mark.parametrize(
    ("bots", "games", "pointer"),
    [
        (["careful", "random"], 1, "/bots"),
        ({"Ann": "careful"}, 1, "/players"),
        ({"Ann": "careful", "Bob": "clever"}, 1, "/bots/Bob"),
        ({"Ann": "careful", "Bob": "random"}, 0, "/games"),
    ],
)
def test_an_arena_that_cannot_start(bots, games, pointer):
    with pytest.raises(Refusal) as refusal:
        referee.arena(bots, games=games)
    assert [fault.pointer for fault in refusal.value.faults] == [pointer]
