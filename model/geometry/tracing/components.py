"""Which things hang together: the nodes of a graph, or the pixels of a mask."""

import numpy as np

from model.geometry.segments import Indices
from model.geometry.tracing.pixels import Labels, Mask


def groups(count: int, first: Indices, second: Indices) -> Indices:
    """For each node the lowest one that it is joined to, where `first` are joined to `second`."""
    lowest = np.arange(count)
    while (apart := lowest[first] != lowest[second]).any():
        first, second = lowest[first[apart]], lowest[second[apart]]
        np.minimum.at(lowest, np.maximum(first, second), np.minimum(first, second))
        while ((further := lowest[lowest]) != lowest).any():
            lowest = further
    return lowest


def patches(mask: Mask) -> Labels:
    """Numbers each patch of the mask from 1. Pixels that meet only at a corner are apart."""
    runs = _starts(mask).cumsum(dtype=np.int32).reshape(mask.shape) * mask
    stacked = _starts(mask[:-1] & mask[1:])
    lowest = groups(int(runs.max()) + 1, runs[:-1][stacked], runs[1:][stacked])
    labels: Labels = np.unique(lowest, return_inverse=True)[1].astype(np.int32)[runs]
    return labels


def _starts(mask: Mask) -> Mask:
    """The first pixel of each run along a row."""
    starts = mask.copy()
    starts[:, 1:] &= ~mask[:, :-1]
    return starts
