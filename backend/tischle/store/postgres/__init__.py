"""Tables in PostgreSQL, for any number of servers. Imported only when it is used."""
