"""The climate track, heat and cold, the watering hole and the thirty events."""

import pytest

from tangledbank.games.climate.rules import events
from tangledbank.games.climate.rules.board import COLD_EVENTS, HOT_EVENTS, Kind, Zone
from tangledbank.games.climate.rules.state import Phase
from tests.games.climate.scenes import advance, card, end_round, event, reveal, row, table

EVERY_SIZE = " | ".join(f"population=6 body={body}" for body in range(1, 7))
ZONES = {zone.label: zone for zone in Zone}


def food(amount):
    return card(food=amount, icons=0)


def losses(state):
    return [6 - population for population in row(state, 0, "population")]


@pytest.mark.parametrize(
    ("start", "icons", "end"),
    [
        (Zone.TEMPERATE, (4, -1), Zone.WARM),
        (Zone.TEMPERATE, (1, -2), Zone.COOL),
        (Zone.TEMPERATE, (2, -2), Zone.TEMPERATE),
        (Zone.SCORCHING, (1, 1), Zone.SCORCHING),
        (Zone.ICE_AGE, (-1, 0), Zone.ICE_AGE),
    ],
)
def test_the_commoner_icon_pulls_the_marker_a_step_within_the_track(start, icons, end):
    state = table("", zone=start)
    reveal(state, *(card(icons=count) for count in icons))
    assert state.zone is end


@pytest.mark.parametrize(
    ("zone", "lost", "few", "many"),
    [
        ("Ice Age", [4, 4, 4, 4, 4, 4], -15, -30),
        ("Freezing", [2, 2, 2, 2, 0, 0], -8, -16),
        ("Cold", [1, 1, 0, 0, 0, 0], -4, -8),
        ("Cool", [0, 0, 0, 0, 0, 0], -2, -4),
        ("Temperate", [0, 0, 0, 0, 0, 0], 0, 0),
        ("Warm", [0, 0, 0, 0, 0, 0], 2, 4),
        ("Tropical", [0, 0, 0, 0, 1, 1], 6, 12),
        ("Hot", [0, 0, 2, 2, 2, 2], 3, 6),
        ("Scorching", [4, 4, 4, 4, 4, 4], -10, -20),
    ],
)
def test_each_zone_on_both_sides_of_the_board(zone, lost, few, many):
    for players, modifier in {2: few, 3: few, 4: many, 5: many, 6: many}.items():
        state = table(EVERY_SIZE, *[""] * (players - 1), zone=ZONES[zone], hole=40)
        reveal(state, food(5), food(-2))
        assert (losses(state), state.hole) == (lost, 43 + modifier)


@pytest.mark.parametrize(
    ("traits", "to_heat", "to_cold"),
    [
        ("burrowing", 3, 3),
        ("cooling-frills", 1, 4),
        ("defensive-herding", 4, 3),
        ("heavy-fur", 5, 0),
        ("hibernation", 4, 3),
        ("migratory", 3, 3),
        ("migratory carnivore", 3, 3),
        ("mud-wallowing", 3, 4),
        ("nocturnal", 3, 4),
        ("burrowing migratory nocturnal", 1, 2),
        ("cooling-frills burrowing migratory", 0, 2),
        ("heavy-fur cooling-frills", 2, 0),
        ("hard-shell horns climbing", 4, 4),
    ],
)
def test_protection_adds_up_against_a_loss_of_four(traits, to_heat, to_cold):
    for zone, lost in ((Zone.SCORCHING, to_heat), (Zone.ICE_AGE, to_cold)):
        state = table(f"population=6 {traits}", zone=zone)
        reveal(state)
        assert losses(state) == [lost]


def test_heavy_fur_costs_nothing_at_a_size_that_the_heat_misses():
    state = table(
        "population=6 body=4 heavy-fur | population=6 body=5 heavy-fur", zone=Zone.TROPICAL
    )
    reveal(state)
    assert losses(state) == [0, 2]


def test_the_hole_never_goes_below_zero_and_food_cards_are_discarded():
    state = table("", hole=2)
    reveal(state, food(-3))
    assert (state.hole, state.discards) == (0, [food(-3)])


def test_a_species_killed_by_the_climate_is_extinct():
    state = table("horns foraging | body=3", zone=Zone.COLD)
    reveal(state)
    assert (row(state, 0, "body"), len(state.players[0].hand)) == ([3], 2)


WEATHER_EVENTS = [
    ("Ice Age", "Heat Wave", [0, 0, 0, 2, 2, 2], 10),
    ("Freezing", "Cold Snap", [5, 5, 5, 5, 5, 5], -25),
    ("Freezing", "Heat Wave", [0, 1, 1, 1, 1, 1], 10),
    ("Cold", "Cold Snap", [2, 2, 2, 2, 2, 0], -10),
    ("Cold", "Cold Snap", [1, 1, 1, 0, 0, 0], -8),
    ("Cold", "Heat Wave", [0, 0, 2, 2, 2, 2], 5),
    ("Cold", "Heat Wave", [0, 0, 1, 1, 1, 1], 10),
    ("Cool", "Cold Snap", [2, 0, 0, 0, 0, 0], -5),
    ("Cool", "Heat Wave", [0, 0, 0, 0, 1, 1], 8),
    ("Warm", "Cold Snap", [0, 0, 0, 0, 0, 0], -3),
    ("Warm", "Heat Wave", [0, 1, 1, 1, 1, 1], 10),
    ("Tropical", "Cold Snap", [2, 0, 0, 0, 0, 0], -5),
    ("Tropical", "Heat Wave", [2, 2, 2, 2, 2, 2], -5),
    ("Tropical", "Heat Wave", [0, 2, 2, 2, 2, 2], 0),
    ("Hot", "Cold Snap", [1, 1, 0, 0, 0, 0], -4),
    ("Hot", "Heat Wave", [0, 3, 3, 3, 3, 3], -5),
]


@pytest.mark.parametrize("players", [2, 5])
def test_each_cold_snap_and_heat_wave_replaces_its_zones_effects(players):
    outcomes = []
    for each in COLD_EVENTS + HOT_EVENTS:
        if each.kind in (Kind.COLD_SNAP, Kind.HEAT_WAVE):
            state = table(EVERY_SIZE, *[""] * (players - 1), zone=each.zone, hole=40)
            reveal(state, event=each)
            outcomes.append((each.zone.label, each.kind, losses(state), state.hole - 40))
    assert outcomes == WEATHER_EVENTS


def test_where_the_other_events_lie():
    others = [(e.kind, e.zone.label) for e in COLD_EVENTS + HOT_EVENTS if not e.weather]
    assert len(COLD_EVENTS) == len(HOT_EVENTS) == 15
    assert sorted(others) == sorted(
        (kind, zone)
        for kind, zones in {
            "Meteorite": ["Ice Age", "Scorching"],
            "Glacial Thaw": ["Freezing", "Cold"],
            "Volcanic Eruption": ["Freezing", "Cold", "Cool", "Tropical", "Scorching"],
            "Wildfire": ["Warm", "Tropical", "Hot"],
            "Desertification": ["Tropical", "Hot"],
        }.items()
        for zone in zones
    )


def test_a_heat_wave_counts_as_heat_even_on_the_cold_side_so_fur_hurts():
    traits = ["hibernation", "nocturnal", "heavy-fur"]
    herd = " | ".join(f"population=6 body=4 {trait}" for trait in traits)
    state = table(f"{herd} | population=6 heavy-fur", zone=Zone.ICE_AGE)
    reveal(state, event=event(Zone.ICE_AGE, Kind.HEAT_WAVE))
    assert losses(state) == [2, 1, 3, 0]


@pytest.mark.parametrize(
    ("start", "icons", "fires"),
    [(Zone.TEMPERATE, 1, True), (Zone.WARM, 0, True), (Zone.WARM, 1, False)],
)
def test_an_event_fires_where_the_marker_ends_whether_or_not_it_moved(start, icons, fires):
    fire, state = event(Zone.WARM, Kind.WILDFIRE), table("", zone=start)
    assert (events.EventFired(fire) in reveal(state, card(icons=icons), event=fire)) == fires


def test_a_spent_event_is_put_at_the_bottom_and_the_next_waits_a_round():
    fire, state = event(Zone.WARM, Kind.WILDFIRE), table("", zone=Zone.WARM)
    log = reveal(state, event=fire)
    assert state.event_decks[0][-1] == fire
    assert state.pending_events[0].zone is Zone.WARM
    assert sum(isinstance(each, events.EventFired) for each in log) == 1


@pytest.mark.parametrize("zone", [Zone.TROPICAL, Zone.HOT])
def test_desertification_shrinks_bodies_and_adds_no_food(zone):
    state = table("body=1 | body=2", zone=zone, hole=10)
    reveal(state, food(5), event=event(zone, Kind.DESERTIFICATION))
    assert (row(state, 0, "body"), state.hole) == ([1, 1], 10)


def test_desertification_shrinks_before_the_heat_strikes_and_still_removes_food():
    state = table("population=6 body=3 | population=6 body=4", zone=Zone.HOT, hole=10)
    reveal(state, food(-3), food(-2), event=event(Zone.HOT, Kind.DESERTIFICATION))
    assert (losses(state), state.hole) == ([0, 2], 8)


def test_desertification_bags_the_fat_that_no_longer_fits():
    state = table("fat-tissue body=3 fat=3", zone=Zone.TROPICAL)
    reveal(state, event=event(Zone.TROPICAL, Kind.DESERTIFICATION))
    assert (row(state, 0, "fat"), state.players[0].bag) == ([2], 1)


@pytest.mark.parametrize("zone", [Zone.FREEZING, Zone.COLD])
def test_a_glacial_thaw_adds_three_suns_next_round_only(zone):
    state = table("", zone=zone)
    reveal(state, event=event(zone, Kind.GLACIAL_THAW))
    assert state.zone is zone
    state.event_decks = ()
    reveal(state, card(icons=-3))
    assert state.zone is zone
    reveal(state, card(icons=-1))
    assert state.zone == zone - 1


@pytest.mark.parametrize("zone", [Zone.ICE_AGE, Zone.SCORCHING])
def test_after_a_meteorite_food_is_removed_but_never_added_again(zone):
    state = table("population=6", zone=zone, hole=20)
    reveal(state, food(9), food(9), event=event(zone, Kind.METEORITE))
    assert (state.hole, losses(state)) == (20, [4])
    state.zone, state.event_decks = Zone.TEMPERATE, ()
    reveal(state, food(9))
    reveal(state, food(-3))
    assert state.hole == 17


@pytest.mark.parametrize(
    ("zone", "after"),
    [
        ("Freezing", "Ice Age"),
        ("Cold", "Freezing"),
        ("Cool", "Cold"),
        ("Tropical", "Cold"),
        ("Scorching", "Cold"),
    ],
)
def test_an_eruption_moves_the_marker_after_feeding(zone, after):
    state = table("", zone=ZONES[zone])
    reveal(state, event=event(ZONES[zone], Kind.VOLCANIC_ERUPTION))
    assert state.zone.label == zone
    end_round(state)
    assert state.zone.label == after


@pytest.mark.parametrize(("zone", "modifier"), [(Zone.WARM, 2), (Zone.TROPICAL, 6), (Zone.HOT, 3)])
def test_a_wildfire_spares_only_burrowers_and_holds_the_food_until_the_next_deal(zone, modifier):
    state = table("population=6 cooling-frills | population=6 burrowing", zone=zone, hole=1)
    reveal(state, food(5), event=event(zone, Kind.WILDFIRE))
    assert (losses(state), state.hole) == ([1, 0], 1)
    end_round(state)
    advance(state)
    assert (state.phase, state.hole, state.regrowth) == (Phase.FOOD, 6 + modifier, 0)


def test_a_wildfire_in_a_hot_zone_adds_to_the_heat_and_removes_food_at_once():
    state = table("population=6 body=3", zone=Zone.HOT, hole=10)
    reveal(state, food(-3), food(-2), event=event(Zone.HOT, Kind.WILDFIRE))
    assert (losses(state), state.hole, state.regrowth) == ([3], 8, 0)


def test_a_wildfire_after_a_meteorite_has_no_food_to_hold_back():
    state = table("", zone=Zone.WARM, meteorite=True)
    reveal(state, food(5), event=event(Zone.WARM, Kind.WILDFIRE))
    assert (state.hole, state.regrowth) == (0, 0)


def test_the_reveal_does_not_show_who_played_which_food_card():
    assert reveal(table(""), food(1), food(5)) == reveal(table(""), food(5), food(1))
