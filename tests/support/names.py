"""Names that take as many bytes as a name can."""


def heavy_name(number):
    """About 780 bytes: letters of four bytes, each under a dozen marks of as many."""
    return ("\U0001d400" + "\U0001d167" * 12) * 15 + chr(0x4E00 + number)
