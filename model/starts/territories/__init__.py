"""Shares out any map among powers: the part of quick set-up that knows no rules."""
