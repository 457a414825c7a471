#pragma once

#include "solver/levels/place_graph.hpp"

namespace gridpath {

/// The stages that a route can be at: which keys it holds, which visits it has paid, and how far it is along its
/// places in order. They are numbered from 0 as they are met, and each knows a bound on the cost that remains.
class Stages {
public:
    using Place = PlaceGraph::Place;
    using Id = std::uint32_t;

    /// There are at most most_exact_visits `visits`, all different. Without `guided`, every bound is 0.
    Stages(const PlaceGraph& graph, std::vector<Place> in_order, std::span<const Place> visits, bool guided);

    /// The stage after coming to `place`. Stage 0 is before the start.
    Id after(Id stage, Place place);

    [[nodiscard]] KeySet keys(Id stage) const { return stages_[stage].progress.keys; }
    /// Is only the way to a goal left?
    [[nodiscard]] bool is_complete(Id stage) const;
    /// A consistent heuristic. PlaceGraph::never if the route cannot be finished.
    [[nodiscard]] Cost bound(Id stage, Place place) const;
    /// There can be no more than this.
    [[nodiscard]] double most() const;
    /// False if something that is asked for stays out of reach, whatever keys but the `withheld` are fetched.
    [[nodiscard]] bool may_succeed(KeySet withheld = 0) const;

private:
    struct Progress {
        KeySet keys = 0;
        std::uint32_t visited = 0;
        std::uint32_t in_order = 0;

        friend bool operator==(const Progress&, const Progress&) = default;
    };

    struct Hash {
        std::size_t operator()(const Progress& progress) const {
            return progress.keys * 0x9E37'79B9'7F4A'7C15 + progress.visited + (std::size_t{progress.in_order} << 32);
        }
    };

    struct Stage {
        Progress progress;
        /// One bit for each of `musts_` that is still ahead.
        std::uint64_t ahead;
        /// A bound on the cost from the first of those on.
        Cost rest;
    };

    /// A place that every route must come to: a visit, or the only key to a door that cannot be avoided.
    struct Must {
        Place place;
        KeySet key;
        std::vector<Cost> bounds;
    };

    void add_keys_that_are_needed();
    [[nodiscard]] Stage make_stage(const Progress& progress) const;

    const PlaceGraph& graph_;
    std::vector<Place> in_order_;
    /// By place.
    std::vector<std::uint32_t> visit_bits_;
    std::uint32_t all_visits_ = 0;
    std::vector<Must> musts_;
    std::vector<Cost> bounds_to_goal_;
    std::vector<Stage> stages_;
    std::unordered_map<Progress, Id, Hash> ids_;
};

} // namespace gridpath
