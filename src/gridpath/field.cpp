#include "gridpath/field.hpp"

#include "gridpath/error.hpp"
#include "solver/questions/cost_field.hpp"

namespace gridpath {

double Field::cost(Point point) const {
    return data_->layout().contains(point) && data_->reaches(point) ? data_->cost(point) : HUGE_VAL;
}

std::optional<Point> Field::toward_start(Point point) const {
    if (!data_->has_ways_back) {
        throw Error(Error::Cause::unsupported, {}, "on a map with doors, a cell has no single way to the start");
    }
    return std::isinf(cost(point)) ? std::nullopt : data_->previous(point);
}

} // namespace gridpath
