#pragma once

#include "printer/text/description.hpp"
#include "solver/questions/audit.hpp"

namespace gridpath {

/// The verdict of `verify`.
struct AuditReport {
    const MapContext& context;
    const Query& query;
    const Audit& audit;
    const Result& cheapest;
    /// In the units of cost.
    std::optional<double> most_excess;

    /// Empty for an illegal route.
    [[nodiscard]] std::optional<double> excess() const;
    [[nodiscard]] bool too_dear() const;
    [[nodiscard]] bool passes() const { return !audit.fault && !too_dear(); }
};

std::string audit_text(const AuditReport& report, const Screen& screen);
std::string audit_json(const AuditReport& report);

} // namespace gridpath
