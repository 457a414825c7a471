#include "solver/search/bucket_frontier.hpp"

#include <utility>

namespace gridpath {

BucketFrontier::BucketFrontier(Cost bucket_width)
    : shift_(static_cast<int>(std::bit_width(static_cast<std::uint64_t>(bucket_width) / 2))), current_(64), pool_(1) {}

void BucketFrontier::clear() {
    while (used_words_ != 0) {
        depth_ = 0;
        unload(next_used_slot(0));
    }
    far_.clear();
    size_ = 0;
    depth_ = 0;
    current_bucket_ = 0;
}

void BucketFrontier::push_far(Cost key, Node node) {
    far_.emplace_back(key, node);
    std::ranges::push_heap(far_, std::greater{});
}

void BucketFrontier::grow_current() { current_.resize(2 * current_.size()); }

void BucketFrontier::grow_pool() {
    const std::size_t old_size = pool_.size();
    pool_.resize(old_size + old_size / 2 + 64);
    for (std::size_t index = pool_.size() - 1; index >= old_size; --index) {
        pool_[index].next = std::exchange(free_, static_cast<Index>(index));
    }
}

inline std::size_t BucketFrontier::next_used_slot(std::size_t from) const {
    if (const std::uint64_t here = used_slots_[from / word_bits] >> (from % word_bits); here != 0) {
        return from + std::countr_zero(here);
    }
    const std::size_t first = from / word_bits + 1;
    const std::size_t word = (first + std::countr_zero(std::rotr(used_words_, static_cast<int>(first)))) % word_bits;
    return word * word_bits + std::countr_zero(used_slots_[word]);
}

inline void BucketFrontier::unload(std::size_t slot) {
    Index last = 0;
    for (Index index = heads_[slot]; index != 0; index = pool_[index].next) {
        current_[depth_++] = pool_[index];
        if (depth_ == current_.size()) {
            grow_current();
        }
        last = index;
    }
    pool_[last].next = std::exchange(free_, std::exchange(heads_[slot], 0));
    std::reverse(current_.begin(), current_.begin() + static_cast<std::ptrdiff_t>(depth_));
    std::uint64_t& slots = used_slots_[slot / word_bits];
    slots &= ~(std::uint64_t{1} << (slot % word_bits));
    used_words_ &= ~(static_cast<std::uint64_t>(slots == 0) << (slot / word_bits));
}

void BucketFrontier::advance() {
    const auto from = static_cast<std::size_t>(current_bucket_ % ring_size);
    current_bucket_ = used_words_ == 0 ? far_.front().first >> shift_
                                       : current_bucket_ + static_cast<Cost>((next_used_slot(from) - from) % ring_size);
    while (!far_.empty() && (far_.front().first >> shift_) < current_bucket_ + ring_size) {
        push_ring(far_.front().first, far_.front().second);
        std::ranges::pop_heap(far_, std::greater{});
        far_.pop_back();
    }
    unload(static_cast<std::size_t>(current_bucket_) % ring_size);
    if (shift_ == 0) {
        return;
    }
    constexpr std::size_t few = 48;
    const std::size_t count = depth_;
    const auto end = current_.begin() + static_cast<std::ptrdiff_t>(count);
    const auto dearer = [](const Entry& a, const Entry& b) { return a.key > b.key; };
    if (count <= few) {
        for (depth_ = 1; depth_ < count;) {
            push_current(current_[depth_].key, current_[depth_].node);
        }
    } else if (!std::is_sorted(current_.begin(), end, dearer)) {
        std::stable_sort(current_.begin(), end, dearer);
    }
}

} // namespace gridpath
