#pragma once

#include "base/error.hpp"
#include "check/baseline.hpp"
#include "printer/data/table.hpp"

#include <span>

namespace gridpath {

/// How one check came out.
struct Verdict {
    enum class Outcome : std::uint8_t { passed, failed, error };

    /// The input that it belongs to.
    std::string file;
    /// Empty for the file as a whole.
    std::string name;
    Location where;
    Outcome outcome = Outcome::passed;
    /// Expected and actual.
    std::string message{};
    /// Lines that show where. They are ready to print, and may have colour.
    std::string detail{};
};

/// Text, GitHub Actions annotations before the text, or JSON. Verdicts of one file are adjacent.
std::string check_report(std::span<const Verdict> verdicts, Format format, const Screen& screen);
std::string junit_report(std::span<const Verdict> verdicts);

/// One result to a line, in order, so that a diff shows just what changed.
std::string baseline_text(const Baseline& baseline);

} // namespace gridpath
