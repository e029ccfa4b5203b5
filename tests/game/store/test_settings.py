import errno
import shutil
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.store.settings import Settings, SettingsFile
from tests.support import DATA

GOOD = 'version = 1\nname = "Ada"\nsize = [\n    1024,\n    600,\n]\njournal = false\n'
ADA = Settings(name="Ada", size=(1024, 600), journal=False)


@pytest.fixture
def load(home):
    def loaded(content):
        home.mkdir(exist_ok=True)
        data = content if isinstance(content, bytes) else content.encode()
        (home / "settings.toml").write_bytes(data)
        told = []
        return SettingsFile(told.append).load(), told

    return loaded


def test_version_1_settings_open_whole(home):
    shutil.copytree(DATA / "version-1", home)
    assert SettingsFile(pytest.fail).load() == Settings(
        name="Zoë", table="no-dice", size=(1024, 600), fullscreen=False, speed="fast", mute=True,
        volume=30, four_colour=True, coach="check", count=True, journal=False,
    )  # fmt: skip


def test_two_games_keep_each_others_settings():
    first, second = SettingsFile(pytest.fail), SettingsFile(pytest.fail)
    first.save(name='A "b" \\ 李')
    second.save(speed="fast")
    assert first.load() == Settings(name='A "b" \\ 李', speed="fast")


def test_typed_settings_are_read_and_saved_as_strict_toml(home, load):
    typed = "[settings]\nspeed = Fast\nJournal: no\nvolume = 30%\nsize = 1024x600\nfelt = blue"
    assert load(typed) == (Settings(speed="fast", journal=False, volume=30, size=(1024, 600)), [])
    SettingsFile(pytest.fail).save(four_colour=True)
    assert tomllib.loads((home / "settings.toml").read_text()) == {
        "version": 1, "speed": "fast", "journal": False, "volume": 30, "size": [1024, 600],
        "felt": "blue", "four_colour": True,
    }  # fmt: skip


@pytest.mark.parametrize("ramp", ["[1, 2, 4]", "1,2,4", '"1-2-4"', "1 2 4"])
def test_counting_settings_as_people_type_them(load, ramp):
    typed = f"ramp = {ramp}\nindex_plays = All\ncount_system = Hi-Opt II"
    assert load(typed) == (Settings(ramp=(1, 2, 4), index_plays="all", count_system="hi-opt-2"), [])


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("ramp = [1, 0]", "ramp must be"),
        ("ramp = [[1]]", "ramp must be"),
        ("index_plays = -1", "index_plays must be"),
        ("count_system = 7", "count_system must be"),
        ("speed = warp", "speed must be"),
        ("volume = true", "volume must be"),
        ("mute", "mute has no value"),
        ('coach = "check', "quotes"),
        ("name = Bo", "name is given twice"),
        ("sped = fast", "Did you mean speed?"),
        ("what is this", '"what is this" cannot be read'),
    ],
)
def test_a_bad_line_is_named_and_the_others_are_kept(home, load, line, said):
    got, (told,) = load(GOOD + line)
    assert got == SettingsFile(pytest.fail).load() == ADA
    assert "Line 8: " in told and said in told
    assert (home / "settings-damaged.toml").read_text() == GOOD + line


def test_every_bad_line_is_named(load):
    got, (told,) = load("speed = 1\nmute = 2\nname = Ada\ncount = 3\nsize = [\ncoach = 5")
    assert got == Settings(name="Ada")
    assert all(each in told for each in ("Line 1:", "Line 2:", "Line 4:", "lines 5 and 6"))


@pytest.mark.parametrize(
    "line",
    ["journal = flase", "journal", "journal off", "jornal = false", "journal = on\njournal = off"],
)
def test_a_journal_line_that_cannot_be_read_leaves_it_off(load, line):
    got, (told,) = load(f"{line}\nmute = true")
    assert got == SettingsFile(pytest.fail).load() == Settings(mute=True, journal=False)
    assert "journal is off" in told


@pytest.mark.parametrize("content", [b"\xff\x00\xfe garbage", b"", b"#" * 70000], ids=len)
def test_a_file_with_nothing_good_is_set_aside(home, load, content):
    got, told = load(content)
    assert (got, len(told)) == (Settings(), 1)
    assert (home / "settings-damaged.toml").read_bytes() == content


def test_an_unknown_section_is_kept(home, load):
    assert load(GOOD + "sound.a = 1\nsound.b = 2\n[sound.c]\nvolume = 0.5") == (ADA, [])
    SettingsFile(pytest.fail).save(mute=True)
    stored = tomllib.loads((home / "settings.toml").read_text())
    assert stored["sound"] == {"a": 1, "b": 2, "c": {"volume": 0.5}}


def test_settings_from_a_newer_version_are_left_alone(home, load):
    content = "version = 2\nspeed = 7\njournal = false\n"
    got, told = load(content)
    SettingsFile(told.append).save(mute=True)
    assert got == Settings(journal=False)
    assert len(told) == 2 and all("newer version" in each for each in told)
    assert [path.read_text() for path in home.iterdir()] == [content]


def test_a_full_disk_is_named_and_loses_no_setting(home, load, mocker):
    mocker.patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left on device"))
    got, (told,) = load(GOOD + "speed = warp")
    assert got == ADA
    assert "Line 8" in told and "the disk is full" in told
    assert [path.read_text() for path in home.iterdir()] == [GOOD + "speed = warp"]


PIECES = [*Settings.__annotations__, "version", *"\n\n===:#\"'[]{},. 012", "no", "1.000"]


@settings(max_examples=25)
@given(st.lists(st.sampled_from(PIECES), max_size=15).map("".join) | st.binary(max_size=30))
def test_any_file_is_mended_at_once(load, content):
    got, told = load(content)
    again = []
    assert SettingsFile(again.append).load() == got
    assert len(told) <= 1
    assert all("newer version" in each for each in again)


@pytest.mark.parametrize("damage", [b"\0" * 50, b"mute = \x81", b"\x01\x02\x03"])
def test_stray_bytes_spoil_no_other_line(load, damage):
    got, _ = load(GOOD.replace("Ada", "Zoë").encode() + damage)
    assert got == Settings(name="Zoë", size=(1024, 600), journal=False)


def test_a_change_is_refused_until_a_damaged_file_can_be_kept(home, mocker):
    home.mkdir()
    (home / "settings.toml").write_text(GOOD + "speed = warp")
    full = mocker.patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left on device"))
    with pytest.raises(OSError, match="No space"):
        SettingsFile(print).save(mute=True)
    mocker.stop(full)
    SettingsFile(print).save(mute=True)
    assert SettingsFile(pytest.fail).load().mute
    assert (home / "settings-damaged.toml").read_text() == GOOD + "speed = warp"
