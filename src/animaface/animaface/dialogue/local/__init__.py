"""The engine that needs no account: Whisper, a chat model and Piper."""
