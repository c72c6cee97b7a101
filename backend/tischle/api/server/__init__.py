"""The app put together, and the process that runs it."""
