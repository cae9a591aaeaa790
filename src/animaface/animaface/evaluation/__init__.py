"""Scores for generated faces, and the baselines that they are set beside."""
