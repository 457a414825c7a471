#pragma once

#include <algorithm>
#include <span>

namespace gridpath {

/// The items whose `member` is `key`, of those in `sorted`, which is in order of that member.
/// Clang 14 cannot compile the subrange that std::ranges::equal_range() returns.
template <class Items, class Key, class Item>
std::span<const Item> items_with(const Items& sorted, const Key& key, Key Item::*member) {
    return {std::ranges::lower_bound(sorted, key, {}, member), std::ranges::upper_bound(sorted, key, {}, member)};
}

} // namespace gridpath
