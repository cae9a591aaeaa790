"""Self-calibration: a camera watches the face try random commands, and a mapping is trained."""
