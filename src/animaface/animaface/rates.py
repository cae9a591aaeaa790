"""The two rates that every stage shares. Frame k of a stream shows the instant k / FRAME_RATE."""

FRAME_RATE = 30
SAMPLE_RATE = 16_000
