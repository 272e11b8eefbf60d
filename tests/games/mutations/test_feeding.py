"""The Climate phase, and the tokens of the Feeding phase."""

import pytest

from tangledbank.core.luck import Luck
from tangledbank.games.mutations.rules.events import (
    Attacked,
    Born,
    ClimateRolled,
    FeedingEnded,
    Grazed,
    Placed,
)
from tangledbank.games.mutations.rules.moves import Attack, Feed, Graze, Infest, Pass, Shelter
from tangledbank.games.mutations.rules.state import Step
from tests.games.mutations.positions import (
    developing,
    feeding,
    happened,
    row,
    seed_where,
    tokens,
)

#: A rival with a real choice to make, which holds the game still while there is food.
HUNGRY = "[] []"


def rolled(*rows, dice=(), centre=0):
    """The match just after a Climate phase whose first dice are these."""

    def fits(seed):
        luck = Luck(seed, "climate", 1)
        return all(luck.roll(6) == die for die in dice)

    match = developing(*rows)
    match.state.seed, match.state.parasites = seed_where(fits), centre
    for seat in range(len(rows)):
        match.play(seat, Pass())
    return match


def bank(match):
    return match.state.food, match.state.parasites, match.state.shelters


@pytest.mark.parametrize(
    ("seats", "food", "shelters"),
    [
        (2, (2, 2), (1, 0)),
        (3, (3, 2), (1, 0)),
        (4, (3, 4), (1, 0)),
        (5, (5, 2), (1, 0)),
        (6, (4, 4), (2, 1)),
        (7, (5, 2), (2, 1)),
        (8, (5, 4), (2, 1)),
    ],
)
def test_the_dice_depend_on_the_number_of_players(seats, food, shelters):
    [climate] = happened(rolled(*[HUNGRY] * seats), ClimateRolled)
    assert [(len(roll.dice), roll.bonus) for roll in climate.weather] == [food, (1, 0), shelters]


def test_the_dice_fill_the_bank():
    assert bank(rolled(*[HUNGRY] * 4, dice=(2, 3, 6, 4, 1))) == (15, 4, 1)


def test_a_box_has_only_ten_parasites():
    assert rolled("[]:0pppp", "[]:0pppp", dice=(1, 1, 5)).state.parasites == 2


def test_parasites_left_in_the_centre_count_towards_the_ten():
    assert rolled("[]:0pppp", "[]", dice=(1, 1, 5), centre=4).state.parasites == 6


def test_two_boxes_have_twenty_parasites():
    assert rolled(*["[]:0pppp"] * 5).state.parasites == 0
    assert rolled(*["[]:0ppp"] * 5).state.parasites > 0


def test_each_aedificator_adds_two_food():
    assert rolled("[Aedificator]x2", "[]", dice=(1, 1)).state.food == 1 + 1 + 2 + 4


@pytest.mark.parametrize(
    ("species", "need"),
    [
        ("[]", 1),
        ("[Metabolic]", 2),
        ("[Carnivorous, HBW, Metabolic]", 4),
        ("[Intellect, Viviparous]", 3),
        ("[Obligate, HBW]", 1),
    ],
)
def test_extra_food_adds_up(species, need):
    assert developing(species, "[]").state.species(0, 0).need == need


def test_players_take_one_token_each_in_turn_for_one_animal():
    match = feeding("[HBW]x2 []", HUNGRY, food=9)
    match.play(0, Feed(0, 1))
    assert (tokens(match, 0, 0), match.state.food, match.to_act) == ("0,1", 8, (1,))


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Pass(), "must do so"),
        (Feed(0, 0), "already fed"),
        (Shelter(0, 0), "already has a shelter"),
        (Feed(1, 0), "only a kill"),
        (Infest(0, 0, 0), "another player"),
        (Feed(0, 2), "no such animal"),
        (Infest(7, 0, 0), "no such species"),
        (Attack(0, 1, 1, 0), "Only a carnivore"),
    ],
)
def test_what_cannot_be_done_with_a_token(move, reason):
    match = feeding("[]:1s,0 [Obligate]", HUNGRY, food=5, shelters=5, parasites=5)
    assert reason in match.refusal(0, move)


def test_a_token_must_be_in_the_bank():
    assert "no shelters" in feeding(HUNGRY, HUNGRY, food=1).refusal(0, Shelter(0, 0))
    assert "no parasites" in feeding(HUNGRY, HUNGRY, food=1).refusal(0, Infest(1, 0, 0))
    assert "no food" in feeding(HUNGRY, HUNGRY, shelters=1).refusal(0, Feed(0, 0))


def test_a_player_whose_animals_are_fed_must_still_take_other_tokens():
    match = feeding("[]:1", "[]", food=5, shelters=1, parasites=1)
    assert match.legal_moves(0) == [Shelter(0, 0), Infest(1, 0, 0)]


def test_a_player_without_animals_must_place_a_parasite():
    [placed] = happened(feeding("", "[]:1", parasites=1), Placed)
    assert (placed.seat, placed.token, placed.who.seat) == (0, "parasite", 1)


def test_parasites_pile_up_on_any_rival_animal():
    match = feeding(HUNGRY, "[Obligate, Swimming]:0spp []", parasites=3)
    match.play(0, Infest(1, 0, 0))
    assert tokens(match, 1, 0) == "0sppp"


def test_only_parasites_stay_in_the_centre():
    match = feeding("[]:1s", "", food=3, shelters=2)
    assert (bank(match), happened(match, FeedingEnded)) == ((0, 0, 0), [FeedingEnded(3)])
    assert bank(feeding("", "", parasites=2)) == (0, 2, 0)


def test_a_choice_between_like_animals_is_no_choice():
    assert len(happened(feeding("[]x3", HUNGRY, food=9), Placed)) == 1
    assert not happened(feeding("[]:0,0p", HUNGRY, food=9), Placed)


def test_a_bark_beetle_eats_shelters_until_it_is_fed():
    match = feeding("[Bark Beetle, HBW] [] []", "[] [] [] []", shelters=9)
    for turn, expected in enumerate(["1", "2", "2s"]):
        match.play(0, Shelter(0, 0))
        assert tokens(match, 0, 0) == expected
        match.play(1, Shelter(turn, 0))
    assert (match.state.species(0, 0).animals[0].blue, match.state.shelters) == (2, 3)


def test_an_obligate_carnivore_with_bark_beetle_is_sheltered_and_hungry():
    match = feeding("[Bark Beetle, Obligate]", HUNGRY, shelters=3)
    match.play(0, Shelter(0, 0))
    assert tokens(match, 0, 0) == "0s"


def test_all_of_a_players_grazers_graze_once_after_the_action():
    match = feeding("[Grazing]x2 [Grazing]", HUNGRY, food=8)
    assert match.refusal(0, Graze())
    match.play(0, Feed(1, 0))
    assert match.legal_moves(0) == [Graze(), Pass()]
    match.play(0, Graze())
    assert (match.state.food, match.to_act) == (7 - 3, (1,))


def test_grazing_is_optional():
    match = feeding("[Grazing] []", HUNGRY, food=8)
    match.play(0, Feed(0, 0))
    match.play(0, Pass())
    assert (match.state.food, match.to_act) == (7, (1,))


def test_a_player_with_no_move_may_graze_the_bank_bare():
    match = feeding("[Grazing]:1,1,1", HUNGRY, food=2)
    match.play(0, Graze())
    assert happened(match, Grazed) == [Grazed(0, 2)]
    assert row(match, 1) == ""


def test_grazing_does_not_keep_the_phase_open():
    assert feeding("[Grazing]:1", "[]:1", food=5).state.step is Step.DEVELOP


def test_instinct_waits_while_a_token_can_be_placed():
    match = feeding("[Carnivorous]", "[Poisonous]", food=1)
    assert match.legal_moves(0) == [Feed(0, 0), Attack(0, 0, 1, 0)]


@pytest.mark.parametrize(
    ("own", "rival", "food"),
    [
        ("[Carnivorous]", "[Poisonous]", 0),
        ("[Obligate]", "[]:1", 5),
        ("[Carnivorous] []", "[HBW]", 0),
        ("[Carnivorous]", "[HBW, Defects]", 0),
    ],
)
def test_instinct_makes_a_carnivore_attack_whatever_it_can(own, rival, food):
    [attack] = happened(feeding(own, rival, food=food), Attacked)
    assert attack.instinct


def test_a_viviparous_animal_bears_one_fed_young_from_the_main_deck():
    match = feeding("[Viviparous]:1 []", HUNGRY, food=5, main=9, population_limit=True)
    match.play(0, Feed(0, 0))
    assert (tokens(match, 0, 0), len(match.state.deck)) == ("2,2", 8)
    assert (len(match.state.players[0].deck), len(happened(match, Born))) == (5, 1)


@pytest.mark.parametrize(
    ("species", "cards", "main", "after", "left"),
    [
        ("[Viviparous]:0", 5, 9, "1", 5),
        ("[Viviparous]:1", 5, 0, "2", 5),
        ("[Viviparous]:1,2", 5, 9, "2,2,2", 5),
        ("[Viviparous, Extremophile]:1", 1, 9, "2,2", 0),
        ("[Viviparous, Extremophile]:1", 0, 9, "2", 0),
    ],
)
def test_a_birth_needs_a_full_meal_and_cards(species, cards, main, after, left):
    match = feeding(
        f"{species} []", HUNGRY, food=5, decks=[cards], main=main, population_limit=True
    )
    match.play(0, Feed(0, 0))
    assert (tokens(match, 0, 0), len(match.state.players[0].deck)) == (after, left)


def test_blue_food_brings_young_too():
    match = feeding("[Obligate, Viviparous]", "[] [] []", food=5)
    match.play(0, Attack(0, 0, 1, 0))
    assert tokens(match, 0, 0) == "1a,1"
