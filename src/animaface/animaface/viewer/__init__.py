"""Local web pages: the twin in conversation, and the bring-up of a built head."""
