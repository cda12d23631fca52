"""Write a name beside each point of a scatter plot, clear of the other names, points and lines.

Placing names by repulsion, as adjustText does, leaves some of them on a crowded map's markers.
"""

from collections.abc import Mapping

import numpy as np
from matplotlib.axes import Axes

# Distances are in printer's points. A name beyond the nearest gap gets a line to its point.
_GAPS = (4.5, 11, 18, 28, 42, 60)
_MARKER_RADIUS = 3
_ANGLES = np.radians([0, 180, 90, 270, 45, 135, 225, 315, 20, 160, 200, 340, 70, 110, 250, 290])
_DIRECTIONS = np.c_[np.cos(_ANGLES), np.sin(_ANGLES)]


def _overlaps(boxes: np.ndarray, others: np.ndarray) -> np.ndarray:
    """How many of the others each box touches. A box is its low and its high corner."""
    low, high = boxes[..., None, 0, :], boxes[..., None, 1, :]
    return ((low < others[:, 1]) & (high > others[:, 0])).all(axis=-1).sum(axis=-1)


def _boxes(centres: np.ndarray, half: np.ndarray | float) -> np.ndarray:
    return np.stack([centres - half, centres + half], axis=-2)


def name_points(axes: Axes, points: np.ndarray, names: Mapping[int, str]) -> None:
    """Give each row of `points` in `names` the nearest free place, the most crowded first."""
    figure = axes.get_figure(root=True)
    assert figure is not None
    figure.draw_without_rendering()  # the layout has to settle before names are measured
    scale = 72 / figure.dpi
    centres, frame = axes.transData.transform(points) * scale, axes.bbox.get_points() * scale
    taken = _boxes(centres, _MARKER_RADIUS)
    for line in axes.lines:
        dots = axes.transData.transform(line.get_path().interpolated(30).vertices) * scale
        taken = np.concatenate([taken, _boxes(dots, 1)])
    gaps = np.repeat(_GAPS, len(_DIRECTIONS))
    directions = np.tile(_DIRECTIONS, (len(_GAPS), 1))
    crowding = (1 / (25 + ((centres - centres[:, None]) ** 2).sum(axis=-1))).sum(axis=1)
    for row in sorted(names, key=lambda row: -crowding[row]):
        text = axes.annotate(names[row], points[row], (0, 0), textcoords="offset points")
        text.set(ha="center", va="center", size=8, in_layout=False)
        half = np.array(text.get_window_extent().size) * scale / 2 + [1, 0.5]
        ends = gaps[:, None] * directions
        offsets = ends + half * np.clip(1.5 * directions, -1, 1)
        boxes = _boxes(centres[row] + offsets, half)
        along = np.linspace(_GAPS[0], gaps, 12, axis=1)[..., None] * directions[:, None]
        lines = _boxes(centres[row] + along, 0.5)
        crossings = _overlaps(lines, np.delete(taken, row, axis=0)).sum(axis=1) * (gaps > _GAPS[0])
        outside = ((boxes < frame[0]) | (boxes > frame[1])).any(axis=(1, 2))
        best = np.argmin(100 * (_overlaps(boxes, taken) + outside) + crossings + gaps / 30)
        text.set_position(offsets[best])
        taken = np.concatenate([taken, boxes[best : best + 1]])
        if gaps[best] > _GAPS[0]:
            style = {"arrowstyle": "-", "color": "grey", "linewidth": 0.4, "shrinkA": 0}
            axes.annotate("", points[row], ends[best], textcoords="offset points", arrowprops=style)
            taken = np.concatenate([taken, lines[best]])
