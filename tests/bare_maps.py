"""What a map that has only just been made may lack."""

NOT_SET_UP = {"no-capital", "no-victory", "victory-impossible", "nowhere-to-build"}
"""The codes of the problems that only setting up the powers would mend."""
