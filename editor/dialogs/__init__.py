"""Dialogs that ask for the settings of one edit."""
