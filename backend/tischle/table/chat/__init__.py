"""What a table posts to its team's chat."""
