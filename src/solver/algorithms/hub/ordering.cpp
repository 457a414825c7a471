#include "solver/algorithms/hub/ordering.hpp"

#include "base/thread_pool.hpp"
#include "solver/algorithms/hub/tree.hpp"

namespace gridpath {
namespace {

/// Shortest-path trees that between them hold every node once. Each path from an ancestor to a descendant is a
/// sample. Cutting a node out ends the paths through it, and leaves the pieces as samples at a smaller scale.
class Forest {
public:
    Forest() = default;

    Forest(TreeGrower& grower, Node nodes, Node first_root) : place_of_(nodes, nodes) {
        members_.reserve(nodes);
        for (Node offset = 0; offset < nodes; ++offset) {
            const Node root = (first_root + offset) % nodes;
            if (place_of_[root] == nodes) {
                add(grower.grow(root, [&](Node node, Cost /*cost*/) { return place_of_[node] == nodes; }));
            }
        }
    }

    [[nodiscard]] std::uint64_t paths_through(Node node) const {
        const Member& member = members_[place_of_[node]];
        return std::uint64_t{member.above} * member.below;
    }

    /// Takes from `paths` what each node loses by the cut.
    void cut(Node node, std::vector<std::uint64_t>& paths) {
        const std::uint32_t place = place_of_[node];
        const Member gone = members_[place];
        members_[place].above = 0;
        for (std::uint32_t up = gone.parent, left = gone.above; --left > 0; up = members_[up].parent) {
            members_[up].below -= gone.below;
            paths[members_[up].node] -= std::uint64_t{members_[up].above} * gone.below;
        }
        for (std::uint32_t down = place + 1, left = gone.below - 1; left > 0;) {
            Member& member = members_[down];
            if (member.above == 0) {
                down += member.size;
                continue;
            }
            member.above -= gone.above;
            paths[member.node] -= std::uint64_t{gone.above} * member.below;
            ++down;
            --left;
        }
    }

private:
    struct Member {
        Node node;
        std::uint32_t parent;
        std::uint32_t size;
        /// Its ancestors and its descendants that no cut has parted from it, each with itself. 0 above once cut.
        std::uint32_t above;
        std::uint32_t below;
    };

    void add(const Tree& tree) {
        const auto base = static_cast<std::uint32_t>(members_.size());
        for (const Branch& branch : tree) {
            const auto place = static_cast<std::uint32_t>(members_.size());
            const std::uint32_t above = place == base ? 1 : members_[base + branch.parent].above + 1;
            place_of_[branch.node] = place;
            members_.push_back({branch.node, base + branch.parent, branch.size, above, branch.size});
        }
    }

    std::vector<Member> members_;
    std::vector<std::uint32_t> place_of_;
};

/// Two classes for each doubling. Within one, the order hardly matters.
std::size_t class_of(std::uint64_t paths) { return std::bit_cast<std::uint32_t>(static_cast<float>(paths)) >> 22; }

} // namespace

std::vector<Node> order_by_importance(const CornerGraph& graph, ThreadPool& threads) {
    constexpr std::size_t samples = 10;
    const Node nodes = graph.size();
    std::vector<Forest> forests(samples);
    threads.for_each(samples, [&](std::size_t index, int /*worker*/) {
        TreeGrower grower(graph);
        forests[index] = Forest(grower, nodes, static_cast<Node>((2 * index + 1) * nodes / (2 * samples)));
    });

    std::vector<std::uint64_t> paths(nodes);
    // Counts only fall, so a node waits in the class where it was last seen until that class is reached.
    std::vector<std::vector<Node>> classes;
    const auto enlist = [&](Node node) {
        classes.resize(std::max(classes.size(), class_of(paths[node]) + 1));
        classes[class_of(paths[node])].push_back(node);
    };
    for (Node node = 0; node < nodes; ++node) {
        for (const Forest& forest : forests) {
            paths[node] += forest.paths_through(node);
        }
        enlist(node);
    }
    std::vector<Node> order;
    for (; !classes.empty(); classes.pop_back()) {
        std::vector<Node> members = std::move(classes.back());
        std::ranges::stable_sort(members, std::greater{}, [&](Node node) { return paths[node]; });
        for (const Node node : members) {
            if (class_of(paths[node]) + 1 < classes.size()) {
                enlist(node);
                continue;
            }
            order.push_back(node);
            for (Forest& forest : forests) {
                forest.cut(node, paths);
            }
        }
    }
    return order;
}

} // namespace gridpath
