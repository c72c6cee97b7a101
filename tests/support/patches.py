"""Protocol 2 from the client's side, written from docs/api/websocket.md alone."""


def patched(old, patch):
    new = old.copy()
    for key, entry in patch.items():
        at = int(key) if isinstance(new, list) else key
        if isinstance(entry, dict):
            new[at] = patched(old[at], entry)
        elif isinstance(new, list) and at == len(new):
            new.append(entry[0] if isinstance(entry, list) else entry)
        else:
            new[at] = entry[0] if isinstance(entry, list) else entry
    return new


class Whole:
    """Turns one socket's messages into those of protocol 1."""

    def __init__(self):
        self._state = self._n = None

    def __call__(self, message):
        if message["type"] == "state":
            self._state, self._n = dict(message), message.get("n")
            self._state.pop("n", None)
        elif message["type"] == "change":
            assert message["n"] == self._n + 1
            self._state = patched(self._state, message["patch"])
            self._state["events"], self._n = message.get("events", []), message["n"]
        else:
            return message
        return self._state
