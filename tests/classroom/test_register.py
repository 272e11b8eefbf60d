import pytest

from tangledbank.classroom.register import Pupil, read_register, short_names

CLASS = [Pupil("Ada", "King"), Pupil("Zoë", "de la Cruz")]


@pytest.mark.parametrize(
    "text",
    [
        "Ada King\nZoë de la Cruz",
        "\ufeffAda\xa0King \r\n\r\nZoe\u0308 de la Cruz\r\n",
        "King, Ada\nde la Cruz, Zoë",
        "Name\nKing, Ada\nde la Cruz, Zoë\nKing, Ada",
        "Surname, Name\nKing, Ada\nde la Cruz, Zoë",
        'Student Name,ID\n"King, Ada",17\n"de la Cruz, Zoë",18',
        "Name,Form\nKing, Ada,7B\nde la Cruz, Zoë,7B",
        "Biology\n\nFirst name\tLast name\tEmail\nAda\tKing\ta@x.example\nZoë\tde la Cruz\t\n\t\t",
        "sep=;\nNo.;Surname;Forename\n1;King;Ada\n2;de la Cruz;Zoë\nTotal;2;",
        "Class 7B\n1. Ada King\n2) Zoë de la Cruz",
        "17\tKing, Ada\tF\n18\tde la Cruz, Zoë\tF",
        "Ada King\tRed\nZoë de la Cruz\tRed",
        "Biology set\nKing, Ada\nde la Cruz, Zoë",
        "Ada King, Zoë de la Cruz",
        'Name\tNotes\r\nAda King\t"Sits in front.\nNeeds ""large"" print"\r\nZoë de la Cruz\t',
        '"First\r\nname","Last\r\nname"\r\nAda,King\r\nZoë,"de la\r\nCruz"',
        '"Ada\nKing"\n"Zoë de la Cruz"',
        '"Ada King\nZoë de la Cruz"\n',
        '"Ada King\nZoë de la Cruz',
        "Ada King <a@x.example>, Zoë de la Cruz <z@x.example>",
        "King, Ada 7B 1017\nde la Cruz, Zoë 7B 1018\nPage 1 of 1",
        "Ada King\tF\tPresent\nZoë de la Cruz\tM\tLate",
        "King, Ada (dyslexia)\nde la Cruz [7B], Zoë",
        "King, Ada (dyslexia, sits in front)\nde la Cruz, Zoë",
        "Surname\tFirst name(s)\nKing\tAda\nde la Cruz\tZoë",
        "Student Name (Last, First)\nKing, Ada\nde la Cruz, Zoë",
        "Last Name    First Name\nKing         Ada\nde la Cruz   Zoë",
        "First Name Last Name\nAda  King\nZoë  de la Cruz",
        'Student,ID\n    Points Possible,\n"King, Ada",17\n"de la Cruz, Zoë",18',
    ],
)
def test_a_list_is_read_as_it_comes(text):
    assert read_register(text).pupils == CLASS


def test_double_surnames_are_not_taken_for_whole_names():
    pupils = read_register("García López, Ana\nRuiz Díaz, Luis").pupils
    assert pupils == [Pupil("Ana", "García López"), Pupil("Luis", "Ruiz Díaz")]


@pytest.mark.parametrize("between", ["\t", ", "])
def test_full_names_may_stand_side_by_side(between):
    text = "Ada King|Ben Okri|Cy Lee\nDot Fox|Eve Ray".replace("|", between)
    assert short_names(read_register(text).pupils) == ["Ada", "Ben", "Cy", "Dot", "Eve"]


def test_a_suffix_is_not_a_first_name():
    assert read_register("Okri, Jr., Ben\nKing, Ada").pupils[0] == Pupil("Ben", "Okri Jr.")


def test_a_surname_in_capitals_comes_first_and_initials_do_not():
    pupils = read_register("DE LA CRUZ Zoë\nAJ King\nBEN OKRI").pupils
    assert pupils == [Pupil("Zoë", "DE LA CRUZ"), Pupil("AJ", "King"), Pupil("BEN", "OKRI")]


def test_a_pupil_may_be_called_page():
    assert read_register("Page, Ada\nKing, Ben\nPage 2").pupils[0] == Pupil("Ada", "Page")


def test_every_line_that_is_left_out_is_reported():
    assert read_register("Name\nAda King\nada king\n17").left_out == [
        ("Name", "a heading"),
        ("ada king", "a repeat"),
        ("17", "not a name"),
    ]


def test_columns_without_a_header_can_be_swapped():
    assert read_register("Ada\tKing\nZoë\tde la Cruz", swapped=True).pupils == CLASS


def test_namesakes_are_kept_and_told_apart():
    text = "Ada King\nSam Lee\nSam Fox\nSam Fry\nJo\nJo\nAl Ray, 1\nAl Ray, 2"
    names = ["Ada", "Sam L", "Sam Fox", "Sam Fry", "Jo 1", "Jo 2", "Al Ray 1", "Al Ray 2"]
    assert short_names(read_register(text).pupils) == names


def test_a_header_alone_holds_no_pupils():
    assert read_register("Surname,First name,Form").pupils == []


def test_a_number_is_a_head_count():
    assert len(read_register(" 30 pupils\n").pupils) == 30
