"""This script writes the game's icon as a Windows icon file. Usage: icon.py FILE"""

import io
import struct
import sys
from pathlib import Path

import pygame

from scenes.core.display import icon

#: The side of each image in the file, in pixels.
SIZES = (16, 24, 32, 48, 64, 256)
#: The start of an icon file: 0, the type 1, and the number of images.
HEADER = struct.Struct("<3H")
#: One image: width, height, two zeros, planes, bits per pixel, length and offset in bytes.
ENTRY = struct.Struct("<4B2H2I")


def png(picture: pygame.Surface, size: int) -> bytes:
    """Return `picture` as the bytes of a PNG file, scaled to a square of `size` pixels."""
    file = io.BytesIO()
    pygame.image.save(pygame.transform.smoothscale(picture, (size, size)), file, "png")
    return file.getvalue()


def ico(picture: pygame.Surface) -> bytes:
    """Return the bytes of an icon file that holds `picture` at each of SIZES."""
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
