"""Colleagues who play by script, beside the pages of a test."""

from tests.support.client import Client

NAMES = ["Cem", "Dora", "Emil", "Fee", "Gustav", "Hanna", "Ines", "Jonas", "Kira", "Lars"]


class Team:
    """`with` closes their sockets. After a restart of the server, call `reconnect`."""

    def __init__(self, server, code, count, names=NAMES):
        self._server, self._code = server, code
        self._tokens = [server.join(code, names[n % len(names)]) for n in range(count)]
        self.clients = []
        self.reconnect()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        for client in self.clients:
            client.close()

    def reconnect(self):
        self.__exit__()
        self.clients = [Client(self._server, self._code, token, 2) for token in self._tokens]

    def write(self, clients=None, throws=1):
        """A turn of Würfle for each who has one."""
        for client in self.clients if clients is None else clients:
            if client.catch_up()["turn"]:
                for _ in range(min(throws, client.state["match"]["throws_left"])):
                    client.move(kind="throw")
                best = max(client.state["match"]["options"], key=lambda it: it["points"])
                assert client.move(kind="write", column=0, box=best["box"])["type"] == "ack"

    def play(self, clients=None):
        """A move of Stichle for each who has one. Returns whether there was any."""
        moved = False
        for client in self.clients if clients is None else clients:
            if client.catch_up()["turn"]:
                client.move(**client.state["match"]["legal"][0])
                moved = True
        return moved
