"""The table's websocket."""
