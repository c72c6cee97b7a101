"""Where the link in a post leads, and which posts go without one. Pure."""

from dataclasses import dataclass
from urllib.parse import urlsplit


@dataclass(frozen=True, slots=True)
class Site:
    """The page that links lead to."""

    url: str
    guessed: bool = False
    """No setting names it, so it is this machine's address in whatever network it is in."""

    def linked_in(self, format: str) -> bool:
        if format == "json":
            return True
        # Discord refuses a whole post for a link to a host without a dot.
        refused = format == "discord" and "." not in (urlsplit(self.url).hostname or "")
        return not (self.guessed or refused)
