"""This module adds shadows, gilding and shading to painted surfaces, and resizes them."""

import pygame
from pygame import Color, Surface
from pygame.transform import gaussian_blur, rotozoom, scale, smoothscale

from sprites.paint import theme
from sprites.paint.pictures import PictureCache, stamp

#: The room that a shadow needs on every side, in table units.
SHADOW_MARGIN = 20

#: The gradient of polished brass, from top to bottom.
_GILT_COLOURS = ("#FFF6D6", "#FFF6D6", "#F0DA9C", "#D5AB52", "#E2C277", "#E2C277")


def shadow_of(cache: PictureCache, image: Surface, colour: str = theme.NIGHT) -> Surface:
    """Return the drop shadow of `image` alone, on a surface SHADOW_MARGIN larger on every side.

    It is a tight shadow laid over a soft one.
    """
    margin = cache.px(SHADOW_MARGIN)
    full = image.width + 2 * margin, image.height + 2 * margin
    # Blurring is slow, so both are made small. Scaling up smooths them further.
    width, height = (max(2, round(side / cache.scale / 3)) for side in full)
    shrunk = round(image.width * width / full[0]), round(image.height * height / full[1])
    tight = Surface((width, height), pygame.SRCALPHA)
    stamp(tight, smoothscale(image, shrunk))
    soft = smoothscale(gaussian_blur(smoothscale(tight, (width // 2, height // 2)), 1), tight.size)
    both = Surface(tight.size, pygame.SRCALPHA)
    for layer, drop, strength in ((soft, 2, 110), (tight, 1, 130)):
        layer.fill((0, 0, 0, strength), special_flags=pygame.BLEND_RGBA_MULT)
        both.blit(layer, (0, drop))
    both.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return smoothscale(both, full)


def shadowed(cache: PictureCache, image: Surface) -> Surface:
    """Return `image` over its drop shadow, on a surface SHADOW_MARGIN larger on every side."""
    sheet = shadow_of(cache, image)
    stamp(sheet, image)
    return sheet


def ramp(size: tuple[int, int], *colours: str) -> Surface:
    """Return a surface of `size` pixels with an even gradient through `colours`, top to bottom."""
    column = Surface((1, len(colours)), pygame.SRCALPHA)
    for row, colour in enumerate(colours):
        column.set_at((0, row), Color(colour))
    return scale(smoothscale(column, (1, size[1])), size)


def gilded(white: Surface) -> Surface:
    """Turn the white shapes on a surface to polished brass, in place, and return the surface."""
    white.blit(ramp(white.size, *_GILT_COLOURS), special_flags=pygame.BLEND_RGBA_MULT)
    return white


def halved(large: Surface, angle: float) -> Surface:
    """Return `large` turned anticlockwise by `angle` degrees and shrunk to half its size.

    An image that is painted at twice its size and turned this way stays sharp.
    """
    turned = rotozoom(large, angle, 1)
    return smoothscale(turned, (max(1, turned.width // 2), max(1, turned.height // 2)))


def darkened(surface: Surface, light: tuple[int, int, int]) -> Surface:
    """Return a copy of `surface` with red, green and blue each multiplied by `light` / 255."""
    copy = surface.copy()
    copy.fill(light, special_flags=pygame.BLEND_RGB_MULT)
    return copy


def widened(narrow: Surface, width: int) -> Surface:
    """Return `narrow` stretched to `width` pixels by repeating its middle column.

    This is far quicker than painting a wide shape.
    """
    half, height = narrow.width // 2, narrow.height
    rest = narrow.width - half
    sheet = scale(narrow.subsurface(half, 0, 1, height), (width, height))
    for source, target in (((0, 0, half, height), 0), ((half, 0, rest, height), width - rest)):
        sheet.fill((0, 0, 0, 0), (target, 0, source[2], height))
        sheet.blit(narrow, (target, 0), source, special_flags=pygame.BLEND_RGBA_ADD)
    return sheet
