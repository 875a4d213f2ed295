"""The standard bot. It knows no scenario: it reads the map, the units and the goals."""
