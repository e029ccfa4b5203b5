from threading import Thread

import pygame
import pytest

from game import Card
from sprites.paint.pictures import PictureCache
from sprites.table.card import card_picture
from sprites.table.faces import Deck


@pytest.mark.slow
def test_repainting_only_the_changes_gives_the_whole_picture(sit):
    player = sit("8 10 8 7 5 K A")
    for key in ("return", "p", "h", "f1", "escape", "s", "y"):
        player.tap(key)
        for _ in range(22):
            player.frame(0.11)
            whole = player.context.display.surface.copy()
            player.context.canvas.invalidate()
            player.context.canvas.present(whole)
            shown = pygame.image.tobytes(player.context.display.surface, "RGB")
            assert pygame.image.tobytes(whole, "RGB") == shown


@pytest.mark.slow
@pytest.mark.parametrize("size", ["960x540", "1024x768", "2560x1080"])
def test_the_longest_name_and_a_billion_dollars_fit(launch, tmp_path, size):
    table = tmp_path / "rich.toml"
    table.write_text("starting_cash = 1_000_000_000")
    player = launch("--name", "W" * 24, "--table", table, "--size", size, "--cards", "8 9 8 9 2")
    assert player.after("Cash") == "$1,000,000,000"
    player.bet(500_000_000).press("p")
    assert player.after("Current bet") == "$1,000,000,000"
    assert "".join(player.texts).count("W" * 24) == 1
    boxes = [pygame.Rect(caption.mark.box) for caption in player.context.canvas.captions]
    inks = [box.inflate(0, -box.height * 0.5) for box in boxes]
    assert all(len(ink.collidelistall(inks)) == 1 for ink in inks)
    assert not any("…" in text for text in player.texts)


def test_a_picture_painted_ahead_on_another_thread_is_the_same_picture(launch):
    launch()
    king = card_picture(Card("K", "H"), Deck(), 1, 6)
    ahead = PictureCache(0.6)
    ahead.prepare([king])
    painter = Thread(target=ahead.paint_ahead)
    painter.start()
    plain = pygame.image.tobytes(PictureCache(0.6).get(king), "RGBA")
    painter.join()
    ahead.svg = None  # so that it cannot paint now
    assert pygame.image.tobytes(ahead.get(king), "RGBA") == plain
