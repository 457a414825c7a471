"""A peer in the harness of the Grid-based Path Planning Competition, or behind a driver that acts like it.

`PROGRAM -pre MAP none` builds an index into index_data/. `PROGRAM -run MAP SCENARIO` writes result.csv, with each
query's nanoseconds under `time_cost`.
"""

import math
import statistics

from harness import rows_of, wall_seconds


class Entrant:
    def __init__(self, program, options, scratch):
        self.program, self.limit, self.folder = program, options.limit, scratch
        self.build_seconds = {}
        (scratch / "index_data").mkdir(exist_ok=True)

    def build(self, scenario):
        if self.program is None or self.build_seconds.get(scenario.name) == math.inf:
            return math.inf
        try:
            seconds = wall_seconds([self.program, "-pre", scenario.map, "none"], self.folder, self.limit)
        except RuntimeError:  # it cannot take this map
            seconds = math.inf
        self.build_seconds[scenario.name] = min(seconds, self.build_seconds.get(scenario.name, math.inf))
        return seconds

    def built_in(self, scenario):
        return self.build_seconds.get(scenario.name) or self.build(scenario)

    def run_seconds(self, scenario, queries=None):
        if self.built_in(scenario) == math.inf:
            return math.inf
        return wall_seconds([self.program, "-run", scenario.map, queries or scenario.path], self.folder)

    def micros(self, scenario, queries=None):
        if self.run_seconds(scenario, queries) == math.inf:
            return math.inf
        return statistics.mean(int(row["time_cost"]) for row in rows_of((self.folder / "result.csv").read_text())) / 1e3
