"""A bag's scores, or two bags' side by side, as a table of text and as a page."""
