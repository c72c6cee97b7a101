"""The parts of the load run, `tests/benchmarks/load.py`."""
