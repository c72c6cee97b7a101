import pytest


def case(*values, telling):
    """Parameters for a test. Unless they are telling ones, only `make test-all` runs them."""
    return pytest.param(*values, marks=() if telling else pytest.mark.full)


def cases(values, telling):
    """The same for each value of one parameter."""
    return [case(value, telling=value in telling) for value in values]
