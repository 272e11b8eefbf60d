from collections import Counter

from tangledbank.games.habitat.rules.cards import FACES, Kind

FOODS, LOCOMOTIONS, OTHERS = ([face for face in FACES if face.kind is kind] for kind in Kind)


def test_the_deck_has_108_cards_and_at_least_50_distinct():
    assert (len(FOODS), len(LOCOMOTIONS), len(OTHERS)) == (16, 16, 76)
    assert len({face.name for face in FACES}) == len(set(FACES)) >= 50


def test_every_card_has_an_animal_and_one_sentence():
    for face in FACES:
        assert face.animal and face.biology.endswith(".") and ". " not in face.biology


def test_foods_cover_the_four_levels_evenly_and_nothing_else_sets_one():
    assert Counter(face.level for face in FOODS) == {1: 4, 2: 4, 3: 4, 4: 4}
    assert not any(face.level for face in LOCOMOTIONS + OTHERS)


def test_every_locomotion_gives_access_and_only_basic_cards_have_needs():
    assert all(face.land or face.water for face in LOCOMOTIONS)
    assert not any(face.needs_trees or face.needs_water for face in OTHERS)
    for basics in (FOODS, LOCOMOTIONS):
        needs = {(face.needs_trees, face.needs_water) for face in basics}
        assert needs == {(False, False), (True, False), (False, True)}


def test_every_card_brings_a_gain_and_none_changes_an_attribute_by_more_than_two():
    assert all(max(face.effects) > 0 for face in OTHERS)
    assert all(abs(change) <= 2 for face in FACES for change in face.effects)


def test_generations_can_reach_eight_and_selection_can_come_with_another_gain():
    assert sum(max(0, face.effects.generations) for face in set(OTHERS)) >= 8
    assert any(f.effects.selection > 0 and sum(n > 0 for n in f.effects) > 1 for f in OTHERS)
