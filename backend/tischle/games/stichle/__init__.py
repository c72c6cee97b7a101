"""Stichle: call your tricks, then take exactly that many."""
