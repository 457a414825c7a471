"""The cheapest routes across grid maps: numpy arrays, or any file that the command line reads."""

from ._core import Map, Pathfinder, Route, __version__, load

__all__ = ["Map", "Pathfinder", "Route", "__version__", "load"]
