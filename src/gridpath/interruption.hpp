#pragma once

#include <functional>

namespace gridpath {

/// While one of these lives, long calls on its thread call `poll` every few milliseconds, or more often. An exception
/// from `poll` ends the call once any helping threads have finished their present part. The Pathfinder stays usable.
class Interruption {
public:
    explicit Interruption(std::function<void()> poll);
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;
    ~Interruption();

    /// For gridpath's own loops.
    [[gnu::cold]] static void poll();

private:
    std::function<void()> poll_;
    Interruption* outer_;
};

} // namespace gridpath
