#include "solver/algorithms/hub/tree.hpp"

namespace gridpath {

Tree TreeGrower::depth_first() {
    const auto count = static_cast<std::uint32_t>(settled_.size());
    placings_.assign(count, {});
    for (std::uint32_t index = count; index-- > 1;) {
        const Branch& branch = settled_[index];
        settled_[branch.parent].size += branch.size;
        std::uint32_t& largest = placings_[branch.parent].largest_child;
        largest = largest == 0 || branch.size > settled_[largest].size ? index : largest;
    }
    Tree tree(count);
    for (std::uint32_t index = 0; index < count; ++index) {
        Branch branch = settled_[index];
        Placing& own = placings_[index];
        Placing& parent = placings_[branch.parent];
        if (index > 0) {
            const bool first = parent.largest_child == index;
            own.place = first ? parent.place + 1 : parent.next_child_place;
            parent.next_child_place += first ? 0 : branch.size;
        }
        own.next_child_place = own.place + 1 + (own.largest_child == 0 ? 0 : settled_[own.largest_child].size);
        branch.parent = parent.place;
        tree[own.place] = branch;
    }
    return tree;
}

} // namespace gridpath
