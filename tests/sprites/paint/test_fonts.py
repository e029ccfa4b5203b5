import pytest

from sprites.paint import fonts
from sprites.paint.direction import levels, visual_order
from sprites.paint.theme import Face


@pytest.mark.parametrize(
    ("text", "left_to_right"),
    [
        ("אב-גד", [4, 3, 2, 1, 0]),
        ("Hi אב גד!", [0, 1, 2, 7, 6, 5, 4, 3, 8]),
        ("אב 12", [3, 4, 2, 1, 0]),
        ("אב Al.", [5, 3, 4, 2, 1, 0]),
        ("ب ١٢", [2, 3, 1, 0]),
        ("x אב $5", [0, 1, 5, 6, 4, 3, 2]),
        ("Zoë-Li", [0, 1, 2, 3, 4, 5]),
    ],
)
def test_letters_are_laid_in_the_order_that_they_are_read(text, left_to_right):
    assert visual_order(levels(text)) == left_to_right


def test_the_halves_of_a_hebrew_name_are_not_swapped(launch):
    launch()
    pieces = [text for _, text in fonts.runs("אב-גד", Face.SERIF, 20)]
    assert pieces == ["גד", "-", "אב"]


def test_with_no_list_of_fonts_the_usual_folders_are_searched(launch, mocker, tmp_path):
    launch()
    (tmp_path / "deep").mkdir()
    (tmp_path / "deep" / "Some.TTF").touch()
    mocker.patch("pygame.font.get_fonts", return_value=[])
    mocker.patch.object(fonts, "_FOLDERS", [str(tmp_path)])
    mocker.patch.object(fonts, "_in_folders", fonts._in_folders.__wrapped__)
    assert list(fonts._candidates(Face.SERIF))[-1] == str(tmp_path / "deep" / "Some.TTF")


@pytest.mark.parametrize("content", [b"", b"not a font", bytes(4096)], ids=len)
def test_a_broken_font_file_is_passed_over(launch, mocker, tmp_path, content):
    launch()
    (tmp_path / "broken.ttf").write_bytes(content)
    ours = fonts._file(Face.SANS_SEMIBOLD)
    mocker.patch.object(fonts, "_candidates", return_value=[str(tmp_path / "broken.ttf"), ours])
    assert fonts._source.__wrapped__(Face.SERIF, "é") == (ours, "")
