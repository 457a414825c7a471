import os
from collections.abc import Sequence
from typing import Any, Literal, TypeAlias, final

import numpy as np
from numpy.typing import ArrayLike, NDArray

__version__: str

_Place: TypeAlias = Sequence[float] | NDArray[Any] | str
"""(x, y), or as the option coords says; or the name of an object on the map."""

_Places: TypeAlias = _Place | Sequence[_Place]

@final
class Map:
    """A grid that never changes. Arrays are indexed [row, column], and are copied."""

    def __init__(self, *, walls: ArrayLike | None = None, weights: ArrayLike | None = None) -> None:
        """In walls, anything but 0 is a wall. In weights, inf and nan are, and the rest is above 0."""

    @property
    def shape(self) -> tuple[int, int]:
        """(rows, columns)"""

    @property
    def weights(self) -> NDArray[np.float64]:
        """With inf for a wall."""

def load(path: str | os.PathLike[str], **options: object) -> Map:
    """Reads a map with the command line's options, such as legend="costs". Its notes are warnings."""

@final
class Route:
    """True if it reaches a goal. print() draws it, and a notebook shows its picture."""

    @property
    def status(self) -> Literal["found", "partial", "no_path", "start_blocked", "goal_blocked", "via_blocked"]: ...
    @property
    def cost(self) -> float:
        """inf without a route."""

    @property
    def path(self) -> NDArray[Any]:
        """N x 2: every cell, or at any angle the bends. Empty without a route."""

    @property
    def optimal(self) -> bool: ...
    @property
    def expanded(self) -> int: ...
    @property
    def length_m(self) -> float | None:
        """On a ROS map."""

    def __bool__(self) -> bool: ...
    def _repr_png_(self) -> bytes: ...

@final
class Pathfinder:
    """Finds routes on one map. Threads may share it, and then take turns."""

    def __init__(self, map: Map, *, threads: int = 0, memory: float = 2048, **options: object) -> None:
        """The options are the command line's, such as moves=4, costs=(2, 3), coords="rc" or algorithm="hub"."""

    def solve(self, start: _Place | None = None, goal: _Places | None = None, *, via: _Places | None = None) -> Route:
        """To the cheapest goal. Without ends, between the map's own."""

    def batch(self, queries: ArrayLike) -> NDArray[np.float64]:
        """N x 4 in, N costs out; inf for no route."""

    def field(self, start: _Places, *, inward: bool = False, max_cost: float | None = None) -> NDArray[np.float64]:
        """The cost from the nearest start to each cell, shaped like the map; inf out of reach."""

    def matrix(self, places: _Places) -> NDArray[np.float64]:
        """The cost from each place, by row, to each other; inf for no route."""
