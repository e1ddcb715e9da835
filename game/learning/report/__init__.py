"""What adults see of a child's progress: as data, as a spreadsheet and as a page to print."""

from .page import printable_page
from .report import MasteryTable, Report, Week, report_of
from .spreadsheet import spreadsheet

__all__ = ["MasteryTable", "Report", "Week", "printable_page", "report_of", "spreadsheet"]
