#pragma once

#include "grid/baseline.hpp"
#include "parser/source.hpp"
#include "printer/check_report.hpp"

#include <set>

namespace gridpath {

/// A baseline file while `check` compares with it or updates it.
class Ledger {
public:
    /// The file need not exist if it is being updated.
    Ledger(fs::path path, bool updating, bool strict);

    [[nodiscard]] bool is_updating() const { return updating_; }
    [[nodiscard]] bool is_strict() const { return strict_; }

    /// How the baseline names an input.
    [[nodiscard]] std::string name_of(const fs::path& input) const;
    /// Null if the check is new.
    [[nodiscard]] const Recorded* find(const BaselineKey& key) const;

    /// Notes that a check exists, with its result if it ran.
    void note(const BaselineKey& key, std::optional<Recorded> result);
    /// Notes that an input could not be read, so that its entries are neither missed nor dropped.
    void excuse(const fs::path& input) { excused_.insert(name_of(input)); }

    /// A failure for each entry that no check answered to, and that lies under `operands` or whose file is gone.
    [[nodiscard]] std::vector<Verdict> missing(const std::vector<std::string>& operands) const;
    /// Writes the new results, drops the missing entries and keeps all others. Returns a summary.
    [[nodiscard]] std::string save(const std::vector<std::string>& operands) const;

private:
    [[nodiscard]] std::vector<BaselineKey> missing_keys(const std::vector<std::string>& operands) const;

    fs::path path_;
    fs::path folder_;
    bool updating_;
    bool strict_;
    Baseline recorded_;
    Baseline results_;
    std::set<BaselineKey> seen_;
    std::set<std::string> excused_;
};

} // namespace gridpath
