"""One portrait becomes a printable animatronic head that talks and listens."""
