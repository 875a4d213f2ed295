"""Turns a divided map into countries, regions and powers."""
