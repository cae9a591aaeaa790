"""A design's report page: one HTML file that needs nothing else."""

from animaface.design.report.page import PAGE_FILE, write_report

__all__ = ["PAGE_FILE", "write_report"]
