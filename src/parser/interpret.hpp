#pragma once

#include "grid/map_data.hpp"
#include "parser/settings.hpp"
#include "parser/sheet.hpp"

#include <functional>

namespace gridpath {

/// Gives the symbols of a Sheet their meanings, and makes a MapData of it.
class Interpreter {
public:
    /// `--cell` settles its symbols at once.
    Interpreter(Sheet sheet, const ReadOptions& options);

    [[nodiscard]] const Sheet& sheet() const { return sheet_; }
    /// The codes that occur, in ascending order.
    [[nodiscard]] const std::vector<Code>& present() const { return present_; }
    [[nodiscard]] std::size_t count(Code code) const { return counts_[code]; }
    [[nodiscard]] bool is_settled(Code code) const { return meanings_[code].has_value(); }

    /// Empty until the symbol is settled.
    [[nodiscard]] const std::optional<Meaning>& meaning(Code code) const { return meanings_[code]; }
    Reading& reading() { return sheet_.reading; }

    /// Asks `legend` about each symbol that is not yet settled. It may leave any of them open.
    void settle(const std::function<std::optional<Meaning>(Code)>& legend);

    /// Throws, pointing into the text `source`, with every unsettled symbol for which `counts(code)` holds.
    void refuse_unsettled(const Source& source, const std::function<bool(Code)>& counts) const;

    /// Every symbol must be settled.
    [[nodiscard]] MapData finish(std::string_view legend_name) const;

private:
    [[nodiscard]] std::string describe(const Meaning& meaning) const;
    /// Adds the one-way cells, portals, keys and doors.
    void add_fixtures(Passages& passages) const;
    void add_heights(Passages& passages) const;
    [[nodiscard]] Weights weigh(const Layout& layout) const;
    [[nodiscard]] std::vector<Point> find(Role role) const;
    [[nodiscard]] std::vector<Reading::Symbol> summarise() const;

    [[nodiscard]] BigVector<std::uint8_t> open_flags(const Layout& layout) const;

    Sheet sheet_;
    std::vector<std::string> key_names_;
    std::vector<std::uint32_t> counts_;
    std::vector<Code> present_;
    std::vector<std::optional<Meaning>> meanings_;
};

} // namespace gridpath
