"""Writes the game's icon as a Windows icon file. Usage: icon.py FILE"""

import io
import struct
import sys
from pathlib import Path

import pygame

from scenes.core.display import icon

SIZES = (16, 24, 32, 48, 64, 256)
HEADER, ENTRY = struct.Struct("<3H"), struct.Struct("<4B2H2I")


def png(picture: pygame.Surface, size: int) -> bytes:
    file = io.BytesIO()
    pygame.image.save(pygame.transform.smoothscale(picture, (size, size)), file, "png")
    return file.getvalue()


def ico(picture: pygame.Surface) -> bytes:
    images = [png(picture, size) for size in SIZES]
    index = HEADER.pack(0, 1, len(SIZES))
    offset = HEADER.size + ENTRY.size * len(SIZES)
    for size, image in zip(SIZES, images, strict=True):
        side = size % 256  # the format writes 256 as 0
        index += ENTRY.pack(side, side, 0, 0, 1, 32, len(image), offset)
        offset += len(image)
    return index + b"".join(images)


if __name__ == "__main__":
    pygame.font.init()
    Path(sys.argv[1]).write_bytes(ico(icon(max(SIZES))))
