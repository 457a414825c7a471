#pragma once

#include "printer/text/description.hpp"

namespace gridpath {

/// All that `verify` prints.
struct AuditReport {
    MapContext context;
    const Query& query;
    const Audit& audit;
    const Route& cheapest;
    /// Empty for an illegal route.
    std::optional<double> excess;
    bool is_too_dear;
    /// In the file, if it is one of several.
    std::optional<std::size_t> line{};
    /// It has no points, and so claims that there is no route.
    bool claims_none = false;
};

std::string audit_text(const AuditReport& report, const Screen& screen);
/// One line on one of several routes.
std::string audit_line_text(const AuditReport& report);
std::string audit_json(const AuditReport& report);

} // namespace gridpath
