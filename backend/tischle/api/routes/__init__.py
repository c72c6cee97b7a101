"""The REST routes and the static page."""
