#pragma once

#include "check/baseline_file.hpp"
#include "check/suite.hpp"
#include "cli/inputs/answering.hpp"

namespace gridpath {

/// A check that has run.
struct Judged {
    Verdict verdict;
    BaselineKey key{};
    /// For the baseline, if there is one.
    std::optional<Recorded> result{};
};

/// Holds results against expectations and the baseline, and says where they differ.
class Judge {
public:
    /// `baseline` may be null.
    Judge(const BaselineFile* baseline, const Screen& screen) : baseline_(baseline), screen_(screen) {}

    /// Fills in the outcome of `judged`, whose names are set. Only with `draw` does a failure get an overlay.
    void judge_route(Judged& judged, const LoadedMap& loaded, const Query& query, const Route& result,
                     const Expectation& expectation, bool draw) const;
    /// For `connected` and `traps`.
    void judge_whole_map(Verdict& verdict, const LoadedMap& loaded, const Expectation& expectation) const;

private:
    void judge_regions(Verdict& verdict, const LoadedMap& loaded, bool connected) const;
    void judge_traps(Verdict& verdict, const LoadedMap& loaded, bool expects_one) const;

    const BaselineFile* baseline_;
    Screen screen_;
};

} // namespace gridpath
