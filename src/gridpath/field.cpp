#include "gridpath/field.hpp"

#include "solver/questions/cost_field.hpp"

namespace gridpath {

double Field::cost(Point point) const {
    return data_->layout().contains(point) && data_->reaches(point) ? data_->cost(point) : HUGE_VAL;
}

std::optional<Point> Field::toward_start(Point point) const {
    if (std::isinf(cost(point)) || data_->toward_start(point) == nowhere) {
        return std::nullopt;
    }
    return point + offset_of(data_->toward_start(point));
}

} // namespace gridpath
