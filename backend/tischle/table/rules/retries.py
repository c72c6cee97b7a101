"""Tells a command that is sent again from a new one.

A client keeps one command open at a time, so a retry repeats the last command of some socket: on
that socket, or as the first on the one that replaces it. Any other `id` may be used again.
"""

from tischle.table.model import codes
from tischle.table.model.people import Device

# As many as a token may have sockets.
REMEMBERED = 8
REMEMBERED_FOR = 600.0


def _key(command_id: str) -> str:
    return codes.digest(command_id)[:12]


def is_retry(device: Device, command_id: str, sockets_last: str | None, now: float) -> bool:
    if command_id in (device.last_command, sockets_last):
        return True
    at = device.recent_commands.get(_key(command_id)) if sockets_last is None else None
    return at is not None and now - at < REMEMBERED_FOR


def noted(device: Device, command_id: str, sockets_last: str | None, now: float) -> Device:
    """The device after this command. Its last one is set aside if another socket sent it."""
    if device.last_command in (None, sockets_last) and not device.recent_commands:
        return device.but(last_command=command_id)
    recent = {key: at for key, at in device.recent_commands.items() if now - at < REMEMBERED_FOR}
    if device.last_command is not None:
        recent[_key(device.last_command)] = now
    if sockets_last is not None:
        recent.pop(_key(sockets_last), None)
    kept = dict(list(recent.items())[-REMEMBERED:])
    return device.but(last_command=command_id, recent_commands=kept)
