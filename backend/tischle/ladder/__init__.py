"""The ladder: bots play many seeded games without a table, to measure their strength."""
