"""The printed and bought parts, each made of convex blocks."""
