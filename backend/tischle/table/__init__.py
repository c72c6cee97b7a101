"""The table, the same for any game: seats, host, presence and clock."""
