"""A finding is one line. Only a problem keeps people from playing."""

from dataclasses import dataclass
from functools import partial
from typing import Literal


@dataclass(frozen=True, slots=True)
class Finding:
    level: Literal["ok", "warning", "problem"]
    subject: str
    text: str

    def __str__(self) -> str:
        # The text may quote a folder's name or a stranger's answer.
        text = "".join(sign if sign.isprintable() else " " for sign in self.text)
        return f"{self.level:8} {self.subject}: {text}"


ok = partial(Finding, "ok")
warning = partial(Finding, "warning")
problem = partial(Finding, "problem")
