"""Steps from one table to the next. Pure: time and chance are handed in."""
