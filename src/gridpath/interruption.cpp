#include "gridpath/interruption.hpp"

#include <utility>

namespace gridpath {
namespace {

thread_local Interruption* innermost = nullptr; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

} // namespace

Interruption::Interruption(std::function<void()> poll)
    : poll_(std::move(poll)), outer_(std::exchange(innermost, this)) {}

Interruption::~Interruption() { innermost = outer_; }

void Interruption::poll() {
    if (innermost != nullptr) {
        innermost->poll_();
    }
}

} // namespace gridpath
