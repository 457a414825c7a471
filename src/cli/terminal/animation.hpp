#pragma once

#include "printer/text/answer.hpp"

namespace gridpath {

/// Replays the answer's logged search on the terminal, and leaves the terminal as it was, even on Ctrl-C.
void animate(const Answer& answer, const Screen& screen);

} // namespace gridpath
