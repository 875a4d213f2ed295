"""Conquest: buy armies, move them between areas, and fight with handfuls of dice."""
