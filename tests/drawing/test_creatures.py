import re
from itertools import combinations, pairwise
from random import Random
from xml.etree.ElementTree import Element, fromstring

import pytest

from tangledbank.drawing.creatures import Form, Look, Part, portrait
from tangledbank.drawing.creatures.curves import Box, clockwise, parse, trace
from tangledbank.drawing.palette import SEATS

BLUE = SEATS[0]
ANIMALS = [form for form in Form if form is not Form.PLANT]
PLANT_PARTS = [
    Part.FLOWERS,
    Part.FRUIT,
    Part.NUTS,
    Part.SEEDS,
    Part.SPORES,
    Part.SPINES,
    Part.POISON,
]
BOXES = [(76, 56), (96, 72), (240, 180), (60, 90)]


def drawn(look: Look, width: float = 96, height: float = 72) -> str:
    return portrait(look, width, height).document()


def paths(svg: str) -> list[Element]:
    return fromstring(svg).findall(".//{*}path")


def inked_box(svg: str) -> Box:
    """The extent of every point and handle in pixels, with the width of its stroke."""
    group = fromstring(svg).find(".//{*}g[@transform]")
    assert group is not None
    x, y, scale = map(float, re.findall(r"-?[\d.]+", group.attrib["transform"]))
    corners = []
    for path in group:
        style = group.attrib | path.attrib
        reach = 0 if style["stroke"] == "none" else float(style["stroke-width"]) / 2 * (1 + 1j)
        for pair in re.findall(r"(-?\d+) (-?\d+)", style["d"]):
            point = complex(*map(int, pair))
            corners += [point - reach, point + reach]
    return Box.around([complex(x, y) + corner * scale for corner in corners])


def assorted_looks(count: int, parts: int) -> list[Look]:
    luck = Random(parts)
    return [
        Look(
            luck.choice(SEATS),
            luck.randint(1, 8),
            frozenset(luck.sample(list(Part), parts)),
            luck.choice(list(Form)),
            luck.randint(-99, 99),
        )
        for _ in range(count)
    ]


@pytest.mark.parametrize("form", ANIMALS)
def test_every_part_gives_an_animal_a_picture_of_its_own(form: Form) -> None:
    pictures = {drawn(Look(BLUE, 3, frozenset({part}), form)) for part in Part}
    assert len(pictures | {drawn(Look(BLUE, 3, form=form))}) == len(Part) + 1


@pytest.mark.parametrize("size", range(1, 9))
def test_plant_parts_show_at_every_size(size: int) -> None:
    bare = len(paths(drawn(Look(BLUE, size, form=Form.PLANT))))
    for part in PLANT_PARTS:
        assert len(paths(drawn(Look(BLUE, size, frozenset({part}), Form.PLANT)))) > bare, part


def test_parts_that_compete_for_the_face_all_still_count() -> None:
    rivals = [Part.FANGS, Part.SLEEP, Part.NOCTURNAL, Part.SHARP_EYES, Part.SICKLY]
    for pair in combinations(rivals, 2):
        both = drawn(Look(BLUE, parts=frozenset(pair)))
        assert all(both != drawn(Look(BLUE, parts=frozenset({part}))) for part in pair), pair


@pytest.mark.parametrize("form", Form)
def test_each_size_covers_more_of_the_box_than_the_last(form: Form) -> None:
    boxes = [inked_box(drawn(Look(BLUE, size, form=form))) for size in range(1, 7)]
    for smaller, larger in pairwise(box.width * box.height for box in boxes):
        assert larger > smaller * 1.02


@pytest.mark.parametrize("form", Form)
def test_the_smallest_species_is_big_enough_to_read(form: Form) -> None:
    box = inked_box(drawn(Look(BLUE, form=form), 76, 56))
    assert max(box.width, box.height) > 32


def test_sizes_out_of_range_are_drawn_as_the_nearer_end() -> None:
    assert drawn(Look(BLUE, 0)) == drawn(Look(BLUE, 1))
    assert drawn(Look(BLUE, 12)) == drawn(Look(BLUE, 8))


@pytest.mark.parametrize("form", Form)
def test_siblings_differ(form: Form) -> None:
    assert len({drawn(Look(BLUE, form=form, variety=variety)) for variety in (-1, 0, 1)}) == 3


@pytest.mark.parametrize(("width", "height"), BOXES)
def test_nothing_spills_out_of_the_box(width: int, height: int) -> None:
    overloaded = [Look(BLUE, 8, frozenset(Part), form) for form in Form]
    for look in assorted_looks(40, parts=4) + overloaded:
        box = inked_box(drawn(look, width, height))
        assert 0 <= box.left < box.right <= width, look
        assert 0 <= box.top < box.bottom <= height, look


def test_a_portrait_is_a_few_plain_paths_that_can_share_a_page() -> None:
    for look in assorted_looks(60, parts=4):
        assert portrait(look, 96, 72).label == ""
        elements = list(portrait(look, 96, 72).xml.iter())
        assert {element.tag for element in elements} == {"g", "path"}
        assert not any("id" in element.attrib for element in elements)
        assert len(elements) <= 45, look
        for path in paths(drawn(look)):
            assert re.fullmatch(r"M[-\d MLCZ]+", path.attrib["d"])
            assert re.fullmatch(r"none|#[0-9a-f]{6}", path.attrib["fill"])


def test_the_picture_does_not_depend_on_the_order_of_a_set() -> None:
    forward = drawn(Look(BLUE, parts=frozenset(list(Part))))
    portrait.cache_clear()
    assert drawn(Look(BLUE, parts=frozenset(reversed(Part)))) == forward


def test_portraits_are_cached_within_a_bound() -> None:
    assert portrait(Look(BLUE), 96, 72) is portrait(Look(BLUE), 96, 72)
    assert portrait.cache_info().maxsize is not None


def test_three_numbers_make_a_round_circle() -> None:
    (circle,) = parse("10,20,5")
    assert all(abs(point - (10 + 20j)) == pytest.approx(5, rel=0.02) for point in trace(circle, 1))


def test_contours_are_wound_the_same_way_however_they_were_written() -> None:
    (triangle,) = parse("0,0! 4,0! 0,3!")
    assert clockwise(triangle) == clockwise(triangle[::-1]) == triangle
