"""What people bring: sheets, workbooks, exports and typed games."""
