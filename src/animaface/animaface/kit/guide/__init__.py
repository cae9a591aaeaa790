"""`guide.html`: one page, with its pictures inside it, that builds this head."""

from animaface.kit.guide.page import guide_page, printing_table

__all__ = ["guide_page", "printing_table"]
