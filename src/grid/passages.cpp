#include "grid/passages.hpp"

#include "base/error.hpp"

#include <algorithm>

namespace gridpath {

void Passages::bar(Point point, Bars bars) {
    bars_.resize(layout_.array_size());
    Bars& present = bars_[layout_.cell(point)];
    present.leaving |= bars.leaving;
    present.entering |= bars.entering;
    present.thin_walls |= bars.thin_walls;
}

void Passages::add_thin_wall(Point point, Direction side) {
    bar(point, {.thin_walls = only(side)});
    bar(point + offset_of(side), {.thin_walls = only(opposite(side))});
}

void Passages::set_height(Point point, double height) {
    heights_.resize(layout_.array_size());
    heights_[layout_.cell(point)] = height;
}

void Passages::add_link(const Link& link) {
    constexpr std::size_t most_links = 1 << 20;
    if (links_.size() == most_links) {
        throw InputError("there are more links than the limit of {}", most_links);
    }
    links_.push_back(link);
}

void Passages::add_portal(std::span<const Point> cells) {
    constexpr std::size_t most_cells = 256;
    if (cells.size() > most_cells) {
        throw InputError("one portal has {} cells, and the limit is {}", cells.size(), most_cells);
    }
    for (const Point from : cells) {
        for (const Point to : cells) {
            if (from != to) {
                add_link({from, to});
            }
        }
    }
}

void Passages::add_door(Point point, const std::string& name) {
    constexpr std::size_t most_names = std::numeric_limits<KeySet>::digits;
    const auto index = static_cast<std::size_t>(std::ranges::find(key_names_, name) - key_names_.begin());
    if (index == most_names) {
        throw InputError("doors have more names than the limit of {}", most_names);
    }
    if (index == key_names_.size()) {
        key_names_.push_back(name);
    }
    doors_[point] |= KeySet{1} << index;
}

std::vector<std::string> Passages::names_of(KeySet keys) const {
    std::vector<std::string> names;
    for (std::size_t index = 0; index < key_names_.size(); ++index) {
        if ((keys >> index & 1) != 0) {
            names.push_back(key_names_[index]);
        }
    }
    return names;
}

KeySet Passages::needed_at(Point point) const {
    const auto door = doors_.find(point);
    return door == doors_.end() ? 0 : door->second;
}

KeySet Passages::given_at(Point point) const {
    KeySet given = 0;
    for (auto [key, end] = keys_.equal_range(point); key != end; ++key) {
        if (const auto name = std::ranges::find(key_names_, key->second); name != key_names_.end()) {
            given |= KeySet{1} << (name - key_names_.begin());
        }
    }
    return given;
}

} // namespace gridpath
