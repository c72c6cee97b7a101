"""Würfle: five dice, three throws, thirteen boxes."""
