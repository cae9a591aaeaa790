"""The `animaface` command."""
