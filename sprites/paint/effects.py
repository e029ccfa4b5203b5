"""Finishing touches on a painted surface: shadow, gilding, shading."""

import pygame
from pygame import Color, Surface
from pygame.transform import gaussian_blur, rotozoom, scale, smoothscale

from sprites.paint import theme
from sprites.paint.pictures import PictureCache, stamp

#: The room that a shadow needs on every side.
SHADOW_MARGIN = 20

_GILT = ("#FFF6D6", "#FFF6D6", "#F0DA9C", "#D5AB52", "#E2C277", "#E2C277")


def shadow_of(cache: PictureCache, thing: Surface, colour: str = theme.NIGHT) -> Surface:
    """A tight shadow and a soft one, on a sheet with a margin all round."""
    margin = cache.px(SHADOW_MARGIN)
    full = thing.width + 2 * margin, thing.height + 2 * margin
    # Blurring is slow, so both are made small. Scaling up smooths them further.
    width, height = (max(2, round(side / cache.scale / 3)) for side in full)
    shrunk = round(thing.width * width / full[0]), round(thing.height * height / full[1])
    tight = Surface((width, height), pygame.SRCALPHA)
    stamp(tight, smoothscale(thing, shrunk))
    soft = smoothscale(gaussian_blur(smoothscale(tight, (width // 2, height // 2)), 1), tight.size)
    both = Surface(tight.size, pygame.SRCALPHA)
    for layer, drop, strength in ((soft, 2, 110), (tight, 1, 130)):
        layer.fill((0, 0, 0, strength), special_flags=pygame.BLEND_RGBA_MULT)
        both.blit(layer, (0, drop))
    both.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return smoothscale(both, full)


def shadowed(cache: PictureCache, thing: Surface) -> Surface:
    sheet = shadow_of(cache, thing)
    stamp(sheet, thing)
    return sheet


def ramp(size: tuple[int, int], *colours: str) -> Surface:
    """An even gradient through `colours`, from top to bottom."""
    column = Surface((1, len(colours)), pygame.SRCALPHA)
    for row, colour in enumerate(colours):
        column.set_at((0, row), Color(colour))
    return scale(smoothscale(column, (1, size[1])), size)


def gilded(white: Surface) -> Surface:
    """White shapes turned to polished brass."""
    white.blit(ramp(white.size, *_GILT), special_flags=pygame.BLEND_RGBA_MULT)
    return white


def halved(large: Surface, angle: float) -> Surface:
    """Turn something that was drawn at twice its size, and shrink it: that keeps it sharp."""
    turned = rotozoom(large, angle, 1)
    return smoothscale(turned, (max(1, turned.width // 2), max(1, turned.height // 2)))


def darkened(surface: Surface, light: tuple[int, int, int]) -> Surface:
    copy = surface.copy()
    copy.fill(light, special_flags=pygame.BLEND_RGB_MULT)
    return copy


def widened(narrow: Surface, width: int) -> Surface:
    """Stretch the middle column. It is far quicker than drawing a wide shape."""
    half, height = narrow.width // 2, narrow.height
    rest = narrow.width - half
    sheet = scale(narrow.subsurface(half, 0, 1, height), (width, height))
    for source, target in (((0, 0, half, height), 0), ((half, 0, rest, height), width - rest)):
        sheet.fill((0, 0, 0, 0), (target, 0, source[2], height))
        sheet.blit(narrow, (target, 0), source, special_flags=pygame.BLEND_RGBA_ADD)
    return sheet
