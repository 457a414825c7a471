#pragma once

#include "printer/data/table.hpp"
#include "printer/text/description.hpp"
#include "solver/questions/cost_field.hpp"

namespace gridpath {

enum class FieldView : std::uint8_t { numbers, heat, arrows };
inline constexpr std::array<std::string_view, 3> field_view_names{"numbers", "heat", "arrows"};

/// Writes a field's costs or directions a row at a time: as aligned text, CSV or JSON.
class FieldRows {
public:
    FieldRows(const MapContext& context, const CostField& field, Format format, bool directions);

    /// Of a row of aligned text.
    [[nodiscard]] std::size_t width() const { return (cell_width_ + 1) * context_.walkable.width(); }

    [[nodiscard]] std::string opening(std::span<const Point> starts, std::optional<std::int64_t> nanos) const;
    void append_row(std::string& out, int y) const;
    [[nodiscard]] std::string_view closing() const { return format_ == Format::json ? "]}\n" : ""; }

private:
    void append_cell(std::string& out, Point point) const;

    MapContext context_;
    const CostField& field_;
    Format format_;
    bool directions_;
    std::size_t cell_width_;
};

} // namespace gridpath
