#pragma once

#include "check/judge.hpp"
#include "check/shared_map.hpp"
#include "cli/inputs/listing.hpp"
#include "cli/inputs/query_runner.hpp"

namespace gridpath {

/// Runs the checks of any number of inputs. One that cannot be read becomes a verdict, and the rest go on.
class Checker {
public:
    /// `baseline` may be null.
    Checker(const Arguments& arguments, BaselineFile* baseline, const Screen& screen, Notes& notes);

    std::vector<Verdict> run();

private:
    /// A check of a suite, or a map by its own markers.
    struct Planned {
        fs::path input;
        SuiteCheck check;
        bool from_suite;
        bool from_folder;
        /// Empty until it has run, and for a map without ends that something else names.
        std::optional<Judged> judged{};
    };

    void guarded(const fs::path& input, const std::function<void()>& work);
    void take(const Input& input);
    void plan_suite(const Input& input);
    void plan_map(const Input& input);
    void run_scenario(const Input& input);
    void run_planned();
    void run_on_one_map(std::span<Planned* const> checks, const Resources& resources);
    [[nodiscard]] Judged name(const fs::path& input, const SuiteCheck& check) const;
    [[nodiscard]] std::optional<Judged> run_one(const Planned& planned, SharedMap& map, int worker) const;
    void keep(Judged judged);

    const Arguments& arguments_;
    BaselineFile* baseline_;
    Notes& notes_;
    Judge judge_;
    Shard shard_;
    Resources resources_;
    IndexPermit index_permit_{1};
    std::vector<Planned> planned_;
    /// The maps that suites and scenarios name, and whether a suite judges the route between the map's own markers.
    std::map<fs::path, bool> named_maps_;
    std::size_t items_ = 0;
    std::vector<Verdict> verdicts_;
};

} // namespace gridpath
