#pragma once

#include "gridpath/algorithm.hpp"
#include "gridpath/diagnosis.hpp"
#include "gridpath/field.hpp"
#include "gridpath/map.hpp"

#include <functional>

namespace gridpath {

/// More queries than one would hold in memory with their routes. An exception from any function ends the batch.
struct Batch {
    std::size_t count = 0;
    /// Fills in a query, on any thread. `query` still holds an earlier one, so that its vectors need no new memory.
    std::function<void(std::size_t index, Query& query)> ask;
    /// Takes the routes of the queries from `first` on, on any thread and in any order. It may move from them.
    std::function<void(std::size_t first, std::span<Route> routes)> take;
    /// If set, follows each call of `take`: one at a time, and in order of `first`.
    std::function<void(std::size_t first, std::size_t count)> finish{};
    /// On the calling thread alone, as clean timings need.
    bool one_at_a_time = false;
};

inline constexpr std::size_t most_matrix_places = 10'000;

/// Finds routes on one map under one set of options.
///
/// It owns all that it needs, and nothing that it returns depends on it. It never prints or exits, and Pathfinders
/// share nothing but read-only maps. One thread at a time may call it; give each thread its own, or ask many queries
/// at once. After an Error it is as it was before the call.
class Pathfinder {
public:
    /// With the map's own options.
    explicit Pathfinder(const Map& map);
    /// Throws if an option is out of range, or if the algorithm cannot honour the map or the rules.
    Pathfinder(const Map& map, const Options& options);
    Pathfinder(Pathfinder&& other) noexcept;
    Pathfinder& operator=(Pathfinder&& other) noexcept;
    ~Pathfinder();

    /// The first thing that the algorithm of `options` cannot honour, if any.
    static std::optional<Feature> unsupported(const Map& map, const Options& options);

    Route solve(Point start, Point goal);
    /// Throws if the query has neither a goal nor a visit.
    Route solve(const Query& query);
    /// On all threads, after expect(). The routes do not depend on the number of threads.
    std::vector<Route> solve_all(std::span<const Query> queries);
    /// On all threads.
    void solve_batch(const Batch& batch);

    /// Builds now what the algorithm would build for its first query.
    void prepare();
    /// Tells `automatic` or `anyangle` that `count` queries like those of `sample` are coming, so that it builds an
    /// index if that pays.
    void expect(std::size_t count, std::span<const Query> sample);

    /// Makes `jps` and `anyangle` forget what they remember of earlier queries, which only a timing would notice.
    void forget();

    /// The cost from each place to each, row after row and infinite for no route, on all threads. Throws if one is not
    /// open, or if there are more than most_matrix_places.
    std::vector<double> matrix(std::span<const Point> places);
    /// The open cell that is closest to `point` in a straight line, and the first in reading order among equals. Empty
    /// if `point` is outside the map or nothing is open. Any number of threads may call it.
    [[nodiscard]] std::optional<Point> closest_open(Point point) const;

    /// Throws if a start is not open, or if there is a turn cost, under which a cell has no single cost. With doors, it
    /// cannot be inward.
    Field field(std::span<const Point> starts, const FieldOptions& options = {});
    /// Why the query has no route. Empty if it has one, or if an end is blocked or outside the map.
    std::optional<Diagnosis> diagnose(const Query& query);
    /// The step nearest to `start` after which no goal can be reached; if none can be from `start` itself, both of its
    /// points are that. Throws unless `start` is open.
    std::optional<Trap> find_trap(Point start, std::span<const Point> goals);
    /// Walks from each point of `path` straight to the next, or by a link.
    Audit audit(const Query& query, std::span<const Point> path);
    /// The same for a line in the plane, by the rules of `anyangle`. Throws unless its coordinates are multiples of
    /// 0.5, and its ends are whole.
    Audit audit_line(const Query& query, std::span<const Position> line);

    /// These change this Pathfinder's map and no other, and throw outside it. Every later answer is for the new map:
    /// `astar` and `jps` follow an edit in place, and an index is built again when it is next needed.
    /// A wall that is opened has the weight that it last had, or else the map's lightest.
    void set_wall(Point point, bool is_wall);
    /// Also opens the cell. Throws as Map::from_weights() does, and if the algorithm cannot honour weights.
    void set_weight(Point point, double weight);
    /// With the edits so far, and none that follow.
    Map map();

    /// The one that is answering, which for `automatic` is its present choice.
    [[nodiscard]] const Algorithm& algorithm() const;
    /// Empty if the algorithm takes none.
    [[nodiscard]] std::optional<HeuristicKind> heuristic() const;
    /// Empty if every route is the cheapest.
    [[nodiscard]] std::optional<Caveat> caveat() const;
    /// What its index takes of the memory budget.
    [[nodiscard]] std::size_t index_bytes() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace gridpath
