"""Worker processes: a pool that keeps them alive, and the loop that each one runs."""
