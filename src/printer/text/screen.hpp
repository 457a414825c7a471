#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace gridpath {

/// What text output may use.
struct Screen {
    int columns = 160;
    /// For a map.
    int rows = 100;
    bool colour = false;
    /// Nothing is cropped, scaled or left out.
    bool full = false;

    [[nodiscard]] std::string bold(std::string_view text) const { return styled("1", text); }
    [[nodiscard]] std::string dim(std::string_view text) const { return styled("2", text); }
    [[nodiscard]] std::string good(std::string_view text) const { return styled("1;32", text); }
    [[nodiscard]] std::string bad(std::string_view text) const { return styled("1;31", text); }

    /// A line of a report: `label`, then `parts` with a space between them, wrapped under one another.
    [[nodiscard]] std::string fact(std::string_view label, const std::vector<std::string>& parts) const;
    /// As above, wrapped between words.
    [[nodiscard]] std::string fact(std::string_view label, std::string_view text) const;

private:
    [[nodiscard]] std::string styled(std::string_view code, std::string_view text) const;
};

std::string without_colour(std::string_view text);

/// In columns, not counting colour codes.
std::size_t shown_width(std::string_view text);

/// `1 step`, `1,200 steps`.
std::string counted(std::size_t count, std::string_view noun);
/// `1,200`
std::string grouped(std::size_t count);

} // namespace gridpath
