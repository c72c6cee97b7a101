"""Dice thrown by pybullet and recorded for playback."""
