#pragma once

#include "solver/search/frontiers.hpp"

namespace gridpath {

/// The order of a BucketFrontier, where g + h rises by less than `span` in any step: a stack for each value (Dial's
/// buckets). It can be offered a node without a branch, which pays on weights, where no guess at the outcome is good.
class DialFrontier {
public:
    static constexpr Revisit revisit = Revisit::take_cheaper_in_order;
    static constexpr Cost span = 512;

    DialFrontier() { clear(); }
    /// A copy is empty.
    DialFrontier(const DialFrontier& /*other*/) : DialFrontier() {}
    DialFrontier& operator=(const DialFrontier&) = delete;
    ~DialFrontier() = default;

    void clear() {
        for (Stack& stack : stacks_) {
            stack.top = stack.bottom;
        }
        lowest_.top = lowest_.bottom;
        waiting_ = 0;
        least_key_ = max_cost;
    }
    [[nodiscard]] bool empty() const { return lowest_.top == lowest_.bottom && waiting_ == 0; }

    /// The first key is the least.
    void push(Node node, Cost g, Cost h) {
        least_key_ = std::min(least_key_, g + h);
        push_if(true, node, g + h);
    }

    [[gnu::always_inline]] void push_if(bool is_wanted, Node node, Cost key) {
        // The lowest stack stands apart, so that the next pop need not wait to learn where a push has gone.
        if ((static_cast<Cost>(!is_wanted) | (key ^ least_key_)) == 0) {
            *place_on(lowest_) = node;
            ++lowest_.top;
            return;
        }
        Stack& stack = stacks_[static_cast<std::size_t>(key) % span];
        *place_on(stack) = node;
        stack.top += static_cast<int>(is_wanted);
        waiting_ += static_cast<int>(is_wanted);
    }

    [[gnu::always_inline]] Node pop() {
        if (lowest_.top == lowest_.bottom) {
            advance();
        }
        return *--lowest_.top;
    }

    /// A node that is soon to be popped, or any that was ever pushed.
    [[nodiscard]] Node upcoming() const {
        return lowest_.top[-std::min<std::ptrdiff_t>(lowest_.top - lowest_.bottom, 4)];
    }

private:
    struct Stack {
        Node* bottom = nullptr;
        Node* top = nullptr;
        Node* end = nullptr;
    };

    [[gnu::always_inline]] Node* place_on(Stack& stack) {
        if (stack.top == stack.end) [[unlikely]] {
            grow(stack);
        }
        return stack.top;
    }

    [[gnu::noinline]] void grow(Stack& stack) {
        std::vector<Node>& nodes = storage_.emplace_back(stack.bottom, stack.top);
        const std::size_t size = nodes.size();
        nodes.resize(2 * size + 128);
        stack = {nodes.data(), nodes.data() + size, nodes.data() + nodes.size()};
    }

    [[gnu::noinline]] void advance() {
        Stack* next = nullptr;
        do {
            next = &stacks_[static_cast<std::size_t>(++least_key_) % span];
        } while (next->top == next->bottom);
        std::swap(lowest_, *next);
        waiting_ -= lowest_.top - lowest_.bottom;
    }

    Stack lowest_;
    Cost least_key_ = 0;
    /// In `stacks_`.
    std::size_t waiting_ = 0;
    std::array<Stack, span> stacks_{};
    /// What a stack has outgrown stays here, and is less than what it has.
    std::vector<std::vector<Node>> storage_;
};

} // namespace gridpath
