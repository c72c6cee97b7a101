"""Apart from the rest, so that catching it loads no HTTP client."""


class SettingError(Exception):
    """A variable for the way out is of no use. The message names it."""
