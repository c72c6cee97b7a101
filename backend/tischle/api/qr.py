"""A link as a QR code, for pages and for the terminal."""

import io
from functools import lru_cache
from typing import Any

import qrcode
from qrcode.image.svg import SvgPathFillImage


def _code(url: str) -> "qrcode.QRCode[Any]":
    code = qrcode.QRCode(border=2)
    code.add_data(url)
    return code


@lru_cache(maxsize=256)
def as_svg(url: str) -> bytes:
    out = io.BytesIO()
    _code(url).make_image(image_factory=SvgPathFillImage).save(out)
    return out.getvalue()


def as_text(url: str, encoding: str = "utf-8") -> str:
    """Empty if the encoding has no block characters."""
    out = io.StringIO()
    _code(url).print_ascii(out, invert=True)
    try:
        out.getvalue().encode(encoding)
    except UnicodeEncodeError:
        return ""
    return out.getvalue()
