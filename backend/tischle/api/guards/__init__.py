"""What a client may send, how fast, and from where."""
