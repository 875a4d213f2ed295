"""Boxes on the real world, and the ones that wargames return to."""

from collections.abc import Mapping
from typing import TypeAlias

GeoBox: TypeAlias = tuple[float, float, float, float]
"""West, south, east and north, in degrees. East passes 180 in a box across the date line."""

FULL_TURN = 360.0
FARTHEST_LATITUDE = 84.0

PLACES: Mapping[str, GeoBox] = {
    "Europe": (-11.5, 34.5, 42, 70.5),
    "Africa": (-23, -38, 58, 39),
    "Asia": (25, -12, 150, 62),
    "North America": (-170, 6, -50, 72),
    "South America": (-92, -57, -28, 14),
    "Australasia": (108, -49, 182, 2),
    "The whole world": (-169, -57, 191, 78),
    "Baltic": (7, 52.5, 33, 66.5),
    "Mediterranean": (-10, 28, 40, 47.5),
    "British Isles": (-12, 49, 4, 59.5),
    "Western Front": (-3, 46.5, 11, 54),
    "Eastern Front": (16, 41, 50, 61.5),
    "Balkans": (12, 34.5, 31, 47.5),
    "North Africa": (-11, 25, 36, 39),
    "Middle East": (25, 11, 64, 43),
    "India": (60, 4, 98, 37.5),
    "China and Korea": (97, 17, 135, 50),
    "Japan": (125, 29.5, 148, 46.5),
    "Southeast Asia": (91, -12, 142, 25),
    "Pacific": (98, -42, 246, 62),
    "United States": (-128, 23, -64, 51),
    "Caribbean": (-98, 6, -57, 29),
}
