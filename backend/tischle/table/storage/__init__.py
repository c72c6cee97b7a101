"""Tables and their past, in and out of the store."""
