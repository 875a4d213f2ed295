"""Print and play: a PDF of the board, counters, set-up cards and scenario sheet."""
