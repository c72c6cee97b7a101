"""What a `scene_*` in `screens/` sets its screen up with."""

from tests.browser.support.shell import open_as
from tests.support.client import Client


class Scene:
    def __init__(self, server, page, opened):
        self.server, self.page, self._opened = server, page, opened

    def table(self, *commands, **settings):
        """A new table of Ada, the host, and Ben, after Ada's commands."""
        self.code = self.server.create(hints=True, **settings)
        self.ada, self.ben = self.join("Ada"), self.join("Ben")
        for command in commands:
            assert self.ada.command(command)["type"] == "ack"

    def join(self, name):
        return self._opened.enter_context(Client.join(self.server, self.code, name))

    def connect(self, token):
        return self._opened.enter_context(Client(self.server, self.code, token))

    def open(self, token):
        return open_as(self.page, self.server, self.code, token)

    def visit(self, path):
        self.page.goto(f"{self.server.url}/{path}")
        return self.page
