"""Simulated devices that take the same bytes as the real ones."""
