#pragma once

#include "check/baseline.hpp"
#include "check/report.hpp"
#include "parser/input/source.hpp"

#include <set>

namespace gridpath {

/// A baseline file while `check` compares with it or updates it.
class BaselineFile {
public:
    /// The file need not exist if it is being updated.
    BaselineFile(fs::path path, bool updating, bool strict);

    [[nodiscard]] bool is_updating() const { return updating_; }
    [[nodiscard]] bool is_strict() const { return strict_; }

    /// How the baseline names an input.
    [[nodiscard]] std::string name_of(const fs::path& input) const;
    [[nodiscard]] bool has_entries_for(const fs::path& input) const;
    /// Null if the check is new.
    [[nodiscard]] const Recorded* find(const BaselineKey& key) const;

    /// Notes that a check exists, with its result if it ran.
    void note(const BaselineKey& key, std::optional<Recorded> result);
    /// Notes that all checks of an input are being noted, so that any other entry of it is for a check that is gone.
    void note_input(const fs::path& input) { listed_.insert(name_of(input)); }
    /// Notes that an input could not be read, so that its entries are neither missed nor dropped.
    void excuse(const fs::path& input) { excused_.insert(name_of(input)); }

    /// A failure for each entry whose check or file is surely gone.
    [[nodiscard]] std::vector<Verdict> missing() const;
    /// Writes the new results, drops the missing entries and keeps all others, even those that another update has
    /// written meanwhile. Returns a summary.
    [[nodiscard]] std::string save() const;

private:
    [[nodiscard]] Baseline read() const;
    [[nodiscard]] std::vector<BaselineKey> missing_keys(const Baseline& baseline) const;

    fs::path path_;
    fs::path folder_;
    bool updating_;
    bool strict_;
    Baseline recorded_;
    Baseline results_;
    std::set<BaselineKey> seen_;
    std::set<std::string> listed_;
    std::set<std::string> excused_;
};

} // namespace gridpath
