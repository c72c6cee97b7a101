"""What is read from finished matches: standings, CSV files and reviews."""
