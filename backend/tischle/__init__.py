"""Tischle: a self-hosted table for party games on phones."""
