#pragma once

#include <cstdint>
#include <random>

namespace gridpath {

/// Random numbers that are the same on every platform, which the standard's distributions are not.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    /// From 0 up to but not including `bound`.
    int below(int bound) { return static_cast<int>(((engine_() >> 32) * static_cast<std::uint64_t>(bound)) >> 32); }
    /// Both ends included.
    int between(int low, int high) { return low + below(high - low + 1); }
    bool chance(double probability) { return static_cast<double>(engine_() >> 11) < probability * 0x1p53; }

private:
    std::mt19937_64 engine_;
};

} // namespace gridpath
