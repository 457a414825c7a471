"""What the benchmarks share: running and timing programs, and printing tables."""

import csv
import io
import math
import subprocess
import time


def output_of(command, cwd=None):
    return subprocess.run([str(word) for word in command], cwd=cwd, check=True, capture_output=True, text=True).stdout


def rows_of(text, delimiter=","):
    return list(csv.DictReader(io.StringIO(text), delimiter=delimiter))


def wall_seconds(command, cwd=None, timeout=None):
    """The whole process, with its output thrown away. Infinite if it passes the timeout."""
    limit = ["timeout", str(timeout)] if timeout else []
    start = time.perf_counter()
    status = subprocess.run(limit + [str(word) for word in command], cwd=cwd, stdout=subprocess.DEVNULL,
                            stderr=subprocess.DEVNULL).returncode
    if timeout and status == 124:
        return math.inf
    if status not in (0, 1):
        raise RuntimeError(f"exit status {status}: {command}")
    return time.perf_counter() - start


def alternate(measures, rounds, patience=10):
    """The least value of each measure, taken in turn. One that takes over `patience` seconds is not repeated."""
    best = [math.inf] * len(measures)
    slow = set()
    for _ in range(rounds):
        for index, measure in enumerate(measures):
            if index not in slow:
                start = time.perf_counter()
                best[index] = min(best[index], measure())
                if time.perf_counter() - start > patience:
                    slow.add(index)
    return best


def geometric_mean(values):
    values = [value for value in values if math.isfinite(value)]
    return math.exp(sum(map(math.log, values)) / len(values)) if values else math.nan


def figure(value):
    if isinstance(value, str):
        return value
    if not math.isfinite(value):
        return "-"
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def print_row(*cells):
    print("| " + " | ".join(map(figure, cells)) + " |", flush=True)


def print_header(title, *columns):
    print(f"\n### {title}\n")
    print_row(*columns)
    print("|---" + "|--:" * (len(columns) - 1) + "|")
