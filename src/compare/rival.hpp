#pragma once

#include "compare/performance.hpp"
#include "parser/table/results.hpp"

namespace gridpath {

/// Another program, known by its results.
class Rival {
public:
    /// From the values of `--results`, which are `NAME=FILE`. Files under one name are one rival.
    static std::vector<Rival> read_all(std::span<const std::string> values, Notes& notes);

    /// Its results for the queries of `workload`; empty if it has none. A cost within the rounding of `least` becomes
    /// that, and those below it are added to `complaints`. With `is_only_workload`, files need not have the same names.
    std::optional<Performance> match(const Workload& workload, std::span<const std::optional<double>> least,
                                     bool is_only_workload, Notes& notes, std::vector<std::string>& complaints);

    /// Notes the results that have matched no query.
    void note_unmatched(Notes& notes) const;

private:
    struct Row {
        std::size_t file;
        ForeignResult result;
        bool is_matched = false;
    };

    /// By query; null where there is none.
    std::vector<Row*> rows_for(const Workload& workload, bool is_only_workload);
    [[nodiscard]] Location place_of(const Row& row) const { return {files_[row.file], row.result.line}; }

    std::string name_;
    std::vector<std::string> files_;
    std::vector<Row> rows_;
};

} // namespace gridpath
