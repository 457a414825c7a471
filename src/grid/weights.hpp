#pragma once

#include "base/big_vector.hpp"
#include "grid/layout.hpp"

#include <cstring>
#include <limits>

namespace gridpath {

/// A cell's weight times Weights::scale().
enum Weight : std::int64_t {};

inline constexpr double max_weight = 1'000'000;

/// What must be known of all open cells before any weight can be made a whole number.
class WeightSurvey {
public:
    /// Throws unless `weight` is above 0 and at most max_weight.
    void add(double weight, std::size_t cells);

    static WeightSurvey of_whole_numbers(double lightest, double heaviest, double total) {
        WeightSurvey survey;
        survey.add(lightest, 0);
        survey.add(heaviest, 0);
        survey.total_ = total;
        return survey;
    }

private:
    friend class Weights;

    double lightest_ = std::numeric_limits<double>::infinity();
    double heaviest_ = 0;
    double total_ = 0;
    std::int64_t precise_scale_ = 1;
    std::int64_t exact_scale_ = 1;
};

/// The weights of a map as whole numbers: exact where they are short decimals, and else within one part in a million.
class Weights {
public:
    /// Reads weights of any width without a branch, and is small enough to live in registers.
    class View {
    public:
        [[nodiscard]] bool empty() const { return bytes_ == nullptr; }
        [[nodiscard]] const std::uint8_t* address(Cell cell) const { return bytes_ + (std::size_t{cell} << shift_); }

        Weight operator[](Cell cell) const {
            std::uint64_t word = 0;
            std::memcpy(&word, address(cell), sizeof word);
            return static_cast<Weight>(word & mask_);
        }

    private:
        friend Weights;

        const std::uint8_t* bytes_ = nullptr;
        int shift_ = 0;
        std::uint64_t mask_ = 0;
    };

    /// Every cell weighs 1.
    Weights() = default;
    /// Chooses the scale, or throws if none will do. Unless is_uniform(), fill() must follow.
    explicit Weights(const WeightSurvey& survey);

    /// `weight_at(point)` gives the Weight of each cell: a result of scaled(), or 0 for a wall.
    template <class WeightAt> void fill(const Layout& layout, WeightAt weight_at) {
        bytes_.resize((layout.array_size() << shift()) + sizeof(std::uint64_t));
        switch (shift()) {
        case 0:
            return fill_as<std::uint8_t>(layout, weight_at);
        case 1:
            return fill_as<std::uint16_t>(layout, weight_at);
        case 2:
            return fill_as<std::uint32_t>(layout, weight_at);
        default:
            return fill_as<std::uint64_t>(layout, weight_at);
        }
    }

    [[nodiscard]] Weight scaled(double weight) const {
        return static_cast<Weight>(weight * static_cast<double>(scale_) + 0.5); // NOLINT(bugprone-incorrect-roundings)
    }
    [[nodiscard]] double unscaled(Weight weight) const {
        return static_cast<double>(weight) / static_cast<double>(scale_);
    }

    /// Is `weight` within the range, and precise at this scale?
    [[nodiscard]] bool can_hold(double weight) const;
    /// `weight` is a result of scaled() that this can hold.
    void set(Cell cell, Weight weight);

    [[nodiscard]] bool is_uniform() const { return lightest_ == heaviest_; }
    /// Did any weight lose digits?
    [[nodiscard]] bool is_rounded() const { return is_rounded_; }
    [[nodiscard]] std::int64_t scale() const { return scale_; }
    [[nodiscard]] Weight lightest() const { return lightest_; }
    [[nodiscard]] Weight heaviest() const { return heaviest_; }
    /// The sum over all open cells, before any was set().
    [[nodiscard]] double total() const { return total_; }

    [[nodiscard]] Weight of(Cell cell) const { return is_uniform() ? lightest_ : view()[cell]; }
    /// Empty if is_uniform().
    [[nodiscard]] View view() const;

private:
    /// A weight takes 2 to this power bytes: the fewest that hold the heaviest.
    [[nodiscard]] int shift() const;

    template <class Stored, class WeightAt> void fill_as(const Layout& layout, WeightAt weight_at) {
        const int width = layout.width();
        for (int y = 0; y < layout.height(); ++y) {
            auto* __restrict row = reinterpret_cast<Stored*>(bytes_.data()) + layout.cell({0, y});
            for (int x = 0; x < width; ++x) {
                row[x] = static_cast<Stored>(weight_at(Point{x, y}));
            }
        }
    }

    BigVector<std::uint8_t> bytes_;
    std::int64_t scale_ = 1;
    Weight lightest_{1};
    Weight heaviest_{1};
    double total_ = 0;
    bool is_rounded_ = false;
};

} // namespace gridpath
