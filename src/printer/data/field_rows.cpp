#include "printer/data/field_rows.hpp"

#include "printer/data/json_object.hpp"

namespace gridpath {
namespace {

bool has_whole_costs(const MapContext& context) {
    const std::optional<StepCosts>& costs = context.rules.costs;
    return costs && costs->straight == std::floor(costs->straight) && costs->diagonal == std::floor(costs->diagonal) &&
           context.walkable.weights().scale() == 1 &&
           std::ranges::none_of(context.walkable.passages().links(),
                                [](const Link& link) { return link.cost && *link.cost != std::floor(*link.cost); });
}

} // namespace

FieldRows::FieldRows(const MapContext& context, const CostField& field, Format format, bool directions)
    : context_(context), field_(field), format_(format), directions_(directions),
      cell_width_(decimal(std::ceil(field.highest_cost())).size() + (has_whole_costs(context) ? 0 : 3)) {}

std::string FieldRows::opening(std::span<const Point> starts, std::optional<std::int64_t> nanos) const {
    std::string out;
    if (format_ == Format::json) {
        JsonObject object(out);
        object.count("width", context_.walkable.width())
            .count("height", context_.walkable.height())
            .points("starts", starts, context_.frame);
        object.count("reached", field_.cells_reached()).number("highest_cost", field_.highest_cost());
        if (nanos) {
            object.count("nanos", *nanos);
        }
        object.raw(directions_ ? "directions" : "costs", "[\n");
    }
    return out;
}

void FieldRows::append_cell(std::string& out, Point point) const {
    constexpr std::array<std::string_view, 9> compass{"E", "S", "W", "N", "SE", "SW", "NW", "NE", "start"};
    if (!field_.reaches(point)) {
        out += format_ == Format::json            ? "null"
               : format_ == Format::csv           ? ""
               : context_.map.grid.is_open(point) ? "."
                                                  : "#";
    } else if (directions_) {
        const std::string_view quote = format_ == Format::json ? "\"" : "";
        const bool is_jump = field_.toward_start(point) == nowhere && field_.previous(point);
        out.append(quote).append(is_jump ? "jump" : compass[field_.toward_start(point)]).append(quote);
    } else {
        append_decimal(out, format_ == Format::text ? std::round(field_.cost(point) * 100) / 100 : field_.cost(point));
    }
}

void FieldRows::append_row(std::string& out, int y) const {
    out += format_ == Format::json ? "[" : "";
    for (int x = 0; x < context_.walkable.width(); ++x) {
        if (x > 0) {
            out += format_ == Format::text ? ' ' : ',';
        }
        const std::size_t start = out.size();
        append_cell(out, {x, y});
        if (format_ == Format::text && out.size() - start < cell_width_) {
            out.insert(start, cell_width_ - (out.size() - start), ' ');
        }
    }
    out += format_ != Format::json ? "\n" : y + 1 < context_.walkable.height() ? "],\n" : "]\n";
}

} // namespace gridpath
