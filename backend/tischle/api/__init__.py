"""REST, the websocket and the static page."""
