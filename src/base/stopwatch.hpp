#pragma once

#include <chrono>
#include <cstdint>

namespace gridpath {

class Stopwatch {
public:
    [[nodiscard]] std::int64_t nanos() const {
        return std::chrono::nanoseconds(std::chrono::steady_clock::now() - start_).count();
    }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

} // namespace gridpath
