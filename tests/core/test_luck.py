from collections import Counter

from tangledbank.core.luck import Luck


def test_it_is_splitmix64():
    """The reference outputs for a state of 1234567."""
    luck = Luck("")
    luck._state = 1234567
    expected = [6457827717110365317, 3203168211198807973, 9817491932198370423]
    assert [luck.bits() for _ in expected] == expected


def test_it_is_seeded_by_fnv1a():
    assert Luck("foobar")._state == 0x85944171F73967E8


def test_each_purpose_and_round_has_its_own_stream():
    streams = [(7,), (7, "deck"), (7, "deck", 1), (7, "deck", 2), (7, "deck1"), (8, "deck")]
    assert len({Luck(*stream).bits() for stream in streams}) == len(streams)


def test_dice_and_shuffles_are_even():
    luck = Luck(1)
    rolls = Counter(luck.roll(6) for _ in range(6000))
    orders = Counter(tuple(luck.shuffled("abc")) for _ in range(6000))
    assert sorted(rolls) == [1, 2, 3, 4, 5, 6] and len(orders) == 6
    assert all(880 < count < 1120 for count in (*rolls.values(), *orders.values()))
