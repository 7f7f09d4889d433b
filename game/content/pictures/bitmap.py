"""Decodes PNG, JPEG and WebP as a browser shows them: upright, and in sRGB."""

import io
import warnings
from contextlib import suppress

from PIL import Image, ImageOps

from game.content.pictures.faults import BadPicture
from game.formats import limits

FORMATS = ("PNG", "JPEG", "WEBP")
STARTS = (b"\x89PNG", b"\xff\xd8\xff", b"RIFF")
# A larger picture is scaled down as it is read.
LONGEST_SIDE = 8192


def read_bitmap(data: bytes, formats: tuple[str, ...] = FORMATS) -> Image.Image:
    """In the mode RGB or RGBA. Raises `BadPicture`."""
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(data), formats=formats)
            if image.width * image.height > limits.IMAGE_PIXELS:
                raise _too_large(f"is {image.width} by {image.height}")
            image.load()
            kind = image.format
            # Damaged EXIF data or a damaged colour profile spoils no pixel.
            with suppress(Exception):
                ImageOps.exif_transpose(image, in_place=True)
            image = _in_srgb(image)
    except BadPicture:
        raise
    except Image.DecompressionBombError:
        raise _too_large("has too many pixels") from None
    except Exception:
        # Each of Pillow's decoders fails with classes of its own.
        raise BadPicture("is not a whole PNG, JPEG or WebP; save it again as one") from None
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    image.format = kind
    return image


def _too_large(how: str) -> BadPicture:
    return BadPicture(f"{how}; keep it to {limits.IMAGE_PIXELS:,} pixels")


def _in_srgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        image = image.point(lambda grey: grey / 256)  # 16 bits, which `convert` would clip
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if (profile := image.info.get("icc_profile")) and image.mode in (mode, "CMYK"):
        with suppress(Exception):
            from PIL import ImageCms

            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode)  # type: ignore[assignment]
    return image if image.mode == mode else image.convert(mode)
