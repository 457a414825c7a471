#include "solver/levels/stages.hpp"

namespace gridpath {

Stages::Stages(const PlaceGraph& graph, std::vector<Place> in_order, std::span<const Place> visits, bool guided)
    : graph_(graph), in_order_(std::move(in_order)), visit_bits_(graph.count()), bounds_to_goal_(graph.count()) {
    for (const Place visit : visits) {
        visit_bits_[visit] = all_visits_ + 1;
        all_visits_ |= visit_bits_[visit];
        if (guided) {
            musts_.push_back({visit, 0, graph.bounds_to(visit)});
        }
    }
    if (guided) {
        bounds_to_goal_ = graph.bounds_to(graph.goal());
        add_keys_that_are_needed();
    }
    stages_.push_back(make_stage({}));
}

void Stages::add_keys_that_are_needed() {
    for (KeySet key = 1; key != 0 && musts_.size() < 64; key <<= 1) {
        std::vector<Place> sources;
        for (Place place = 0; place < graph_.count(); ++place) {
            if ((graph_.keys_at(place) & key) != 0) {
                sources.push_back(place);
            }
        }
        if (sources.size() == 1 && !may_succeed(key)) {
            musts_.push_back({sources[0], key, graph_.bounds_to(sources[0])});
        }
    }
}

bool Stages::may_succeed(KeySet withheld) const {
    const std::vector<bool> reached = graph_.in_reach(withheld);
    for (Place place = 0; place < graph_.count(); ++place) {
        if (visit_bits_[place] != 0 && !reached[place]) {
            return false;
        }
    }
    return reached[graph_.goal()] && std::ranges::all_of(in_order_, [&](Place place) { return reached[place]; });
}

double Stages::most() const {
    KeySet keys = 0;
    for (Place place = 0; place < graph_.count(); ++place) {
        keys |= graph_.keys_at(place);
    }
    return std::ldexp(static_cast<double>(in_order_.size() + 1), std::popcount(keys) + std::popcount(all_visits_));
}

// The route through the places ahead is a tree that spans them, and then leaves one of them for the goal.
Stages::Stage Stages::make_stage(const Progress& progress) const {
    Stage stage{progress, 0, 0};
    std::vector<std::pair<Cost, const Must*>> outside_tree;
    Cost to_goal = PlaceGraph::never;
    for (std::size_t index = 0; index < musts_.size(); ++index) {
        const Must& must = musts_[index];
        if (must.key != 0 ? (progress.keys & must.key) == 0 : (progress.visited & visit_bits_[must.place]) == 0) {
            stage.ahead |= std::uint64_t{1} << index;
            outside_tree.emplace_back(outside_tree.empty() ? 0 : PlaceGraph::never, &must);
            to_goal = std::min(to_goal, bounds_to_goal_[must.place]);
        }
    }
    stage.rest = to_goal;
    while (!outside_tree.empty()) { // Prim's algorithm
        std::iter_swap(std::ranges::min_element(outside_tree), outside_tree.end() - 1);
        const auto [cost, added] = outside_tree.back();
        outside_tree.pop_back();
        stage.rest = plus(stage.rest, cost);
        for (auto& [least, must] : outside_tree) {
            least = std::min({least, added->bounds[must->place], must->bounds[added->place]});
        }
    }
    return stage;
}

Stages::Id Stages::after(Id stage, Place place) {
    Progress progress = stages_[stage].progress;
    progress.keys |= graph_.keys_at(place);
    progress.visited |= visit_bits_[place];
    while (progress.in_order < in_order_.size() && in_order_[progress.in_order] == place) {
        ++progress.in_order;
    }
    if (progress == stages_[stage].progress) {
        return stage;
    }
    const auto [entry, is_new] = ids_.try_emplace(progress, stages_.size());
    if (is_new) {
        stages_.push_back(make_stage(progress));
    }
    return entry->second;
}

bool Stages::is_complete(Id stage) const {
    const Progress& progress = stages_[stage].progress;
    return progress.visited == all_visits_ && progress.in_order == in_order_.size();
}

Cost Stages::bound(Id stage, Place place) const {
    if (stages_[stage].ahead == 0) {
        return bounds_to_goal_[place];
    }
    Cost nearest = PlaceGraph::never;
    Cost by_farthest = 0;
    for_each_bit(stages_[stage].ahead, [&](int index) {
        const Must& must = musts_[index];
        nearest = std::min(nearest, must.bounds[place]);
        by_farthest = std::max(by_farthest, plus(must.bounds[place], bounds_to_goal_[must.place]));
    });
    return std::max(plus(nearest, stages_[stage].rest), by_farthest);
}

} // namespace gridpath
