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
};

std::string audit_text(const AuditReport& report, const Screen& screen);
std::string audit_json(const AuditReport& report);

} // namespace gridpath
