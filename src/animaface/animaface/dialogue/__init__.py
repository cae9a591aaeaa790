"""Talking with people: turn-taking, and the engines that answer."""
