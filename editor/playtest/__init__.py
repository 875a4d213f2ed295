"""The playtest lab as people see it: in its window, in files and in a terminal."""
