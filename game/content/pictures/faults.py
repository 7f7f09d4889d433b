"""Why a picture cannot be drawn."""


class BadPicture(Exception):
    """Its message follows "the image X", and says what is wrong and what would be right."""


def too_complex(why: str) -> BadPicture:
    return BadPicture(f"is too complex to draw: {why}; simplify it, or save it as a PNG")


def not_svg(why: object) -> BadPicture:
    return BadPicture(f"is not an SVG that can be drawn ({why}); save it again as plain SVG")
