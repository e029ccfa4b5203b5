"""Measures text against the pixels that really lie behind it."""

import pygame

from sprites.paint import theme


def luminance(colour):
    red, green, blue = (
        value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4
        for value in pygame.Color(colour).normalize()[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def faint_text(player):
    """The words under 4.5:1. What lies behind a window is out of use, and does not count."""
    canvas = player.context.canvas
    scenes = player.context.stack.visible
    if hasattr(scenes[-1], "box"):
        canvas.begin()
        scenes[-1].draw(canvas)
    captions = canvas.captions
    player.app.draw()
    words = {caption.mark for caption in canvas.captions}
    canvas.marks = [mark for mark in canvas.marks if mark not in words]
    behind = pygame.Surface(canvas.size)
    canvas.invalidate()
    canvas.present(behind)
    canvas.invalidate()
    player.app.draw()
    ratios = {
        caption.text: contrast(
            theme.BRASS if caption.style.gilt else caption.style.colour,
            pygame.transform.average_color(behind, caption.mark.box),
        )
        for caption in captions
    }
    return {text: round(ratio, 2) for text, ratio in ratios.items() if ratio < 4.5}
