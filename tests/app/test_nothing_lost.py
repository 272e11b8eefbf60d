"""Games saved on the device."""

import pytest

from app import checkpoint
from tangledbank import Match
from tests.app.screen import Screen
from tests.playing import new_match, played


@pytest.fixture
def screen():
    return Screen().start("climate").make_moves(6)


def saved(screen):
    return [Match.from_code(entry.code).history for entry in screen.page.keeper.library.entries()]


def test_every_move_is_saved_and_listed_with_whose_turn_it_is(screen):
    later = Screen(storage=screen.storage)
    (seat,), round = screen.match.to_act, screen.match.state.round
    assert "Climate: Ada and Ben" in later.text()
    assert f"Round {round}: {screen.match.names[seat]} to play" in later.text()
    assert "6 moves not shared or backed up" in later.text()
    assert later.press("Climate: Ada").match.state == screen.match.state
    screen.share()
    assert "not shared" not in Screen(storage=screen.storage).text()


def test_an_older_link_never_destroys_a_later_position(screen):
    older = screen.address()
    latest = screen.make_moves(5).match.history
    for tab in (screen.visit(older), Screen(older, screen.storage)):
        assert tab.match.history == tab.addressed.history == latest
        assert "behind this device’s game" in tab.text("strips")
    assert saved(screen) == [latest]
    assert "move 6 of" in screen.press("Replay from").text("bar")


def test_undo_replaces_the_saved_position():
    screen = Screen().start("climate").make_moves(1).press("Undo")
    assert saved(screen) == [()] and screen.reload().match.history == ()


def test_a_contradicting_link_is_flagged_with_the_move_and_both_are_kept(screen):
    fork = screen.match.copy()
    seat, ours = fork.to_act[0], screen.make_moves(3).match.history
    fork.play(seat, next(move for move in fork.legal_moves(seat) if move != ours[6][1]))
    screen.visit("#g=" + fork.to_code())
    assert f"they part at move 7, by {fork.names[seat]}" in screen.text("strips")
    assert screen.match.history == fork.history
    assert set(saved(screen)) == {ours, fork.history}
    assert screen.press("this device’s version").reload().match.history == ours
    assert len(saved(screen)) == 2


def test_a_second_tab_follows_the_first_and_drops_a_stale_click(screen):
    second = screen.reload().press("I’m")
    latest = screen.make_moves(4).match.history
    second.click(second.playable()[0])
    assert second.match.history == latest and "another tab" in second.text("strips")
    assert saved(screen) == [latest]


def test_two_tabs_that_save_at_once_keep_both_positions(screen):
    keeper, entry = screen.page.keeper, screen.page.entry
    one, other = (played(screen.match.copy(), moves=5, seed=seed) for seed in (1, 2))
    keeper.save(one, entry)
    keeper.save(other, entry)
    assert set(saved(screen)) == {one.history, other.history}


def test_rename_and_delete_with_undo(screen):
    screen.press("Menu").press("My games").press("Rename").press("Save", title="<b>Friday</b>")
    assert "<b>Friday</b>" in screen.text() and "<b>Friday" not in screen.games
    assert saved(screen.press("Delete")) == []
    assert screen.press("Undo").press("Friday").addressed.customs.title == "<b>Friday</b>"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_export_all_and_import_on_another_device(screen, encoding):
    screen.start("mutations").make_moves(3).press("Menu").press("My games").press("Export all")
    assert "not shared" not in screen.text()
    other = Screen().send("open", bytes=screen.downloads[0].encode(encoding).decode("latin-1"))
    assert set(saved(other)) == set(saved(screen))
    assert "2 games are now on this device" in other.text()


def test_a_save_file_opens(screen):
    screen.press("Share").press("Save a file")
    assert Match.from_code(screen.downloads[0].encode()).state == screen.match.state


def test_with_storage_full_or_blocked_play_goes_on_and_the_page_says_so(screen):
    screen.storage_works = False
    screen.make_moves(3)
    assert "the link is now the only copy" in screen.text("strips")
    assert len(screen.addressed.history) >= 9
    screen.storage_works = True
    assert "only copy" not in screen.make_moves(1).text("strips")
    assert saved(screen.reload()) == [screen.match.history]


@pytest.mark.parametrize("junk", ["{", "[]", '{"code": 7}', '{"code": "TBankG1", "role": []}'])
def test_a_damaged_entry_harms_no_other_game(screen, junk):
    screen.storage[f"game/{screen.match.id}-junk"] = junk
    assert screen.reload().match.history == screen.match.history
    assert "Ada and Ben" in Screen(storage=screen.storage).text()


def test_a_damaged_link_leaves_the_open_game_as_it_was(screen):
    before = screen.match.history
    assert "cut short" in screen.visit(screen.address()[:-5]).problem
    assert screen.addressed.history == before


def test_a_checkpoint_saves_a_replay_and_a_spoilt_one_is_ignored(monkeypatch):
    monkeypatch.setattr(checkpoint, "_WORTH_KEEPING", 100)
    match = played(new_match("climate"), moves=90)
    storage = Screen("#g=" + match.to_code()).storage
    code = played(match, moves=9).to_code()
    spoilt = {"checkpoint": storage["checkpoint"][:-99]}
    assert Screen("#g=" + code, spoilt).match.state == match.state
    monkeypatch.delattr(Match, "replay")
    assert Screen("#g=" + code, storage).match.state == match.state


def test_a_tab_leaves_alone_what_it_cannot_read_and_plays_on(screen):
    key = f"game/{screen.page.entry.key}"
    screen.storage[key] = newer = '{"code": "TBankG9001x"}'
    assert not screen.make_moves(2).problem
    assert screen.storage[key] == newer and screen.reload().match.state == screen.match.state
