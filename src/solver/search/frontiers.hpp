#pragma once

#include "solver/search/records.hpp"

#include <bit>
#include <deque>

namespace gridpath {

/// What happens when a node that waits in the frontier is reached again.
enum class Revisit : std::uint8_t {
    keep_first,
    take_latest,
    take_cheaper,
    /// As take_cheaper, where no closed node can be reached more cheaply and so none needs looking out for.
    take_cheaper_in_order,
};

/// Goes by the order of arrival alone.
template <Revisit Rule> class ArrivalFrontier {
public:
    static constexpr Revisit revisit = Rule;

    void clear() { nodes_.clear(); }
    [[nodiscard]] bool empty() const { return nodes_.empty(); }
    void push(Node node, Cost /*g*/, Cost /*h*/) {
        if constexpr (Rule == Revisit::keep_first) {
            nodes_.push_back(node);
        } else {
            nodes_.push_front(node);
        }
    }
    Node pop() {
        const Node node = nodes_.front();
        nodes_.pop_front();
        return node;
    }

private:
    std::deque<Node> nodes_;
};

/// Breadth first.
using QueueFrontier = ArrivalFrontier<Revisit::keep_first>;
/// Depth first.
using StackFrontier = ArrivalFrontier<Revisit::take_latest>;

/// Least `g_factor * g + h_factor * h` first, then least h, then least node. Priorities may fall.
class HeapFrontier {
public:
    static constexpr Revisit revisit = Revisit::take_cheaper;

    HeapFrontier(double g_factor, double h_factor) : g_factor_(g_factor), h_factor_(h_factor) {}

    void clear() { heap_.clear(); }
    [[nodiscard]] bool empty() const { return heap_.empty(); }

    void push(Node node, Cost g, Cost h) {
        // The bits of floating-point numbers above zero sort as the numbers do.
        const double priority = g_factor_ * static_cast<double>(g) + h_factor_ * static_cast<double>(h);
        const std::uint64_t tie_break = std::bit_cast<std::uint32_t>(static_cast<float>(h));
        heap_.emplace_back(std::bit_cast<std::uint64_t>(priority), tie_break << 32 | node);
        std::ranges::push_heap(heap_, std::greater{});
    }

    Node pop() {
        std::ranges::pop_heap(heap_, std::greater{});
        const auto node = static_cast<Node>(heap_.back().second);
        heap_.pop_back();
        return node;
    }

private:
    double g_factor_;
    double h_factor_;
    std::vector<std::pair<std::uint64_t, std::uint64_t>> heap_;
};

} // namespace gridpath
