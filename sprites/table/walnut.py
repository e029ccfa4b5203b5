"""This module paints the table's woodwork: the banner's board and the racks for chips."""

import pygame
from pygame import Surface
from pygame.transform import smoothscale

from sprites.paint import theme
from sprites.paint.effects import ramp, shadowed
from sprites.paint.pictures import PictureCache, photo, picture, with_alpha
from sprites.paint.shapes import chamfered, gradient, path
from sprites.table.layout import BANNER_HEIGHT


@picture
def beam(cache: PictureCache, width: int) -> Surface:
    """Paint the banner's walnut board with its brass lower edge, `width` pixels long."""
    height, trim = cache.px(BANNER_HEIGHT), cache.px(5)
    sheet = Surface((width, height))
    sheet.blit(smoothscale(photo("walnut"), sheet.size))
    sheet.blit(ramp(sheet.size, "#00000010", "#00000038", "#00000070"))
    sheet.blit(ramp((width, trim), "#FFF0C0", theme.BRASS, "#5E4418"), (0, height - trim))
    return sheet


@picture
def overhang(cache: PictureCache, width: int) -> Surface:
    """Paint the shadow that the banner casts on the felt, `width` pixels long."""
    return ramp((width, cache.px(30)), "#000000B0", "#00000038", "#00000000")


@picture
def chip_rack(cache: PictureCache, width: float, height: float) -> Surface:
    """Paint an empty walnut board with a brass edge and a shadow, sized in table units."""
    outline = chamfered(width, height, 14, 1)
    sheet = cache.svg(path(outline, "#FFFFFF"), width, height)
    grain = photo("walnut")
    board = smoothscale(grain.subsurface(0, 0, grain.width // 2, grain.height), sheet.size)
    sheet.blit(with_alpha(board), special_flags=pygame.BLEND_RGB_MULT)
    sheet.blit(ramp(sheet.size, "#FFFFFF", "#A0A0A0"), special_flags=pygame.BLEND_RGB_MULT)
    trim = (
        gradient("edge", height, theme.BRASS_LIGHT, theme.BRASS_DARK)
        + path(outline, stroke="url(#edge)", pen=2)
        + path(chamfered(width, height, 11, 6), stroke="#6B4D22", pen=1)
    )
    sheet.blit(cache.svg(trim, width, height))
    return shadowed(cache, sheet)
