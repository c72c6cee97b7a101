"""Tables while they are in memory. Only this folder waits, reads a clock or holds sockets."""
