"""Thin clients of realtime voice services."""
