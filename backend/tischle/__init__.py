"""Tischle: a self-hosted table for party games on phones."""

from tischle import compat

compat.install()
