#include "grid/weights.hpp"

#include "base/decimal.hpp"
#include "base/error.hpp"

#include <algorithm>

namespace gridpath {

void WeightSurvey::add(double weight, std::size_t cells) {
    if (!(weight > 0 && weight <= max_weight)) {
        throw InputError("the weight {} is not above 0 and at most {}", weight, decimal(max_weight));
    }
    lightest_ = std::min(lightest_, weight);
    heaviest_ = std::max(heaviest_, weight);
    total_ += weight * static_cast<double>(cells);
    precise_scale_ = precise_scale(weight, precise_scale_);
    exact_scale_ = whole_scale(weight, exact_scale_, finest_scale);
}

Weights::Weights(const WeightSurvey& survey) : scale_(survey.precise_scale_) {
    if (survey.heaviest_ == 0) {
        return;
    }
    constexpr double most_weight = 0x1p53;
    if (survey.heaviest_ * static_cast<double>(scale_) > most_weight) {
        throw InputError("the weights run from {} to {}, which is too wide a range to add up precisely; round the "
                         "lightest to fewer decimals, or make the heaviest walls",
                         survey.lightest_, survey.heaviest_);
    }
    // More digits are kept while they cost nothing: each weight fits four bytes, and their sum leaves room for prices.
    const double roomy_scale = std::min(4e9 / survey.heaviest_, 0x1p45 / survey.total_);
    while (scale_ < survey.exact_scale_ && 10 * static_cast<double>(scale_) <= roomy_scale) {
        scale_ *= 10;
    }
    is_rounded_ = scale_ < survey.exact_scale_;
    lightest_ = scaled(survey.lightest_);
    heaviest_ = scaled(survey.heaviest_);
    total_ = survey.total_ * static_cast<double>(scale_);
}

bool Weights::can_hold(double weight) const {
    return weight >= unscaled(lightest_) && weight <= unscaled(heaviest_) && precise_scale(weight, scale_) == scale_;
}

void Weights::set(Cell cell, Weight weight) {
    if (!is_uniform()) {
        std::memcpy(&bytes_[std::size_t{cell} << shift()], &weight, std::size_t{1} << shift());
    }
}

int Weights::shift() const {
    int shift = 0;
    while (shift < 3 && heaviest_ >> (8 << shift) != 0) {
        ++shift;
    }
    return shift;
}

Weights::View Weights::view() const {
    View view;
    if (!is_uniform()) {
        view.bytes_ = bytes_.data();
        view.shift_ = shift();
        view.mask_ = ~std::uint64_t{0} >> (64 - (8 << view.shift_));
    }
    return view;
}

} // namespace gridpath
