#include "grid/generators.hpp"

#include "base/random.hpp"

namespace gridpath {
namespace {

/// A map being made. It starts as solid wall.
struct Draft : Layout {
    using Layout::Layout;

    BigVector<std::uint8_t> open = BigVector<std::uint8_t>(array_size());

    /// Opens the part inside the map of the rectangle with these opposite corners.
    void dig(Point a, Point b) {
        for (int y = std::min(a.y, b.y); y <= std::min(std::max(a.y, b.y), height() - 1); ++y) {
            for (int x = std::min(a.x, b.x); x <= std::min(std::max(a.x, b.x), width() - 1); ++x) {
                open[cell({x, y})] = 1;
            }
        }
    }

    void scatter(double density, Random& random) {
        for_each_point([&](Point point) { open[cell(point)] = static_cast<std::uint8_t>(!random.chance(density)); });
    }
};

/// The squares of side `size` that fit in `draft` with walls one cell thick around them.
Layout chambers(const Layout& draft, int size) {
    return {std::max(1, (draft.width() - 1) / (size + 1)), std::max(1, (draft.height() - 1) / (size + 1))};
}

/// Calls `join(from, to)` for each edge of a random depth-first spanning tree.
template <class Join> void span(const Layout& layout, Random& random, Join join) {
    std::vector<bool> visited(layout.array_size());
    std::vector<Point> trail{{0, 0}};
    visited[layout.cell({0, 0})] = true;
    while (!trail.empty()) {
        std::array<Point, 4> fresh;
        int count = 0;
        for (const Direction direction : straight_directions) {
            const Point next = trail.back() + offset_of(direction);
            if (layout.contains(next) && !visited[layout.cell(next)]) {
                fresh[count++] = next;
            }
        }
        if (count == 0) {
            trail.pop_back();
            continue;
        }
        const Point next = fresh[random.below(count)];
        visited[layout.cell(next)] = true;
        join(trail.back(), next);
        trail.push_back(next);
    }
}

/// Chambers joined by openings `door` cells wide: along a spanning tree, and elsewhere with `extra_doors` chance.
void dig_chambers(Draft& draft, int size, int door, double extra_doors, Random& random) {
    const Layout layout = chambers(draft, size);
    const auto corner = [&](Point chamber) { return chamber * (size + 1) + Point{1, 1}; };
    const auto join = [&](Point from, Point to) {
        const Point along = from.x == to.x ? Point{1, 0} : Point{0, 1};
        const int gap = random.below(size - door + 1);
        draft.dig(corner(from) + along * gap, corner(to) + along * (gap + door - 1));
    };
    span(layout, random, join);
    layout.for_each_point([&](Point chamber) {
        draft.dig(corner(chamber), corner(chamber) + Point{size - 1, size - 1});
        for (const Point next : {chamber + Point{1, 0}, chamber + Point{0, 1}}) {
            if (layout.contains(next) && random.chance(extra_doors)) {
                join(chamber, next);
            }
        }
    });
}

/// Rolling heights from 0 to `peak`: random at every `scale` cells, and linear between.
class Hills {
public:
    static constexpr int peak = 1023;

    Hills(const Layout& layout, int scale, Random& random)
        : scale_(scale), columns_(layout.width() / scale + 2), heights_(columns_ * (layout.height() / scale + 2)) {
        std::ranges::generate(heights_, [&] { return static_cast<std::uint16_t>(random.between(0, peak)); });
    }

    [[nodiscard]] int at(Point point) const {
        const std::size_t index = point.y / scale_ * columns_ + point.x / scale_;
        const auto mix = [&](std::int64_t a, std::int64_t b, int position) {
            return a * (scale_ - position % scale_) + b * (position % scale_);
        };
        const std::int64_t top = mix(heights_[index], heights_[index + 1], point.x);
        const std::int64_t bottom = mix(heights_[index + columns_], heights_[index + columns_ + 1], point.x);
        return static_cast<int>(mix(top, bottom, point.y) / scale_ / scale_);
    }

private:
    int scale_;
    std::size_t columns_;
    std::vector<std::uint16_t> heights_;
};

/// Floods two layers of hills, the second finer, until `density` of the cells stand out as rock.
void dig_caves(Draft& draft, int scale, double density, Random& random) {
    const Hills coarse(draft, scale, random);
    const Hills fine(draft, std::max(1, scale / 3), random);
    const auto height = [&](Point point) { return (3 * coarse.at(point) + fine.at(point)) / 4; };
    std::array<std::size_t, Hills::peak + 1> cells_at{};
    draft.for_each_point([&](Point point) { ++cells_at[height(point)]; });
    std::partial_sum(cells_at.begin(), cells_at.end(), cells_at.begin());
    const auto open_cells = static_cast<std::size_t>((1 - density) * static_cast<double>(draft.area()));
    const auto level = std::ranges::upper_bound(cells_at, open_cells) - cells_at.begin();
    draft.for_each_point(
        [&](Point point) { draft.open[draft.cell(point)] = static_cast<std::uint8_t>(height(point) < level); });
}

Weights weigh(const Draft& draft, int scale, Random& random) {
    const Hills hills(draft, scale, random);
    constexpr int heaviest = 9;
    // The bounds are those of any map of this kind, whether or not this one has a cell at each.
    WeightSurvey survey;
    survey.add(1, 0);
    survey.add(heaviest, draft.area());
    Weights weights(survey);
    weights.fill(draft, [&](Point point) { return 1 + hills.at(point) * heaviest / (Hills::peak + 1); });
    return weights;
}

} // namespace

Grid generate(const Recipe& recipe) {
    Draft draft(recipe.width, recipe.height);
    Random random(recipe.seed);
    Weights weights;
    const int feature_size = recipe.scale.value_or(std::clamp(std::min(recipe.width, recipe.height) / 4, 2, 24));
    switch (recipe.kind) {
    case MapKind::maze:
        dig_chambers(draft, recipe.scale.value_or(1), recipe.scale.value_or(1), 0, random);
        break;
    case MapKind::rooms:
        dig_chambers(draft, feature_size, 1, 0.25, random);
        break;
    case MapKind::caves:
        dig_caves(draft, feature_size, recipe.density.value_or(0.35), random);
        break;
    case MapKind::random:
        draft.scatter(recipe.density.value_or(0.2), random);
        break;
    case MapKind::weighted:
        draft.scatter(recipe.density.value_or(0), random);
        weights = weigh(draft, feature_size, random);
        break;
    }
    return {draft, std::move(draft.open), std::move(weights)};
}

} // namespace gridpath
