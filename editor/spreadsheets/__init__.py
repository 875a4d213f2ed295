"""Spreadsheets and GeoJSON in the window."""
