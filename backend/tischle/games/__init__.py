"""The games: pure rules, views and bots behind one protocol."""
