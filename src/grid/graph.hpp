#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace gridpath {

/// A directed graph whose nodes are numbered by their place in `names`.
struct Graph {
    struct Edge {
        std::uint32_t from;
        std::uint32_t to;
        double cost;
    };

    std::vector<std::string> names;
    std::vector<Edge> edges;
};

} // namespace gridpath
