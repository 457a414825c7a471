#pragma once

#include "grid/regions.hpp"
#include "printer/text/description.hpp"

namespace gridpath {

struct MapInfo {
    MapContext context;
    const Regions& regions;
    std::span<const Point> starts;
    std::span<const Point> goals;
    std::span<const Point> via;
};

std::string info_text(const MapInfo& info, const Screen& screen);
std::string info_json(const MapInfo& info);

} // namespace gridpath
