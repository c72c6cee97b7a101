"""What a table is, takes and tells: plain values. Pure: no asyncio, clock or store."""
