#pragma once

#include "grid/random_queries.hpp"
#include "parser/input/line_reader.hpp"
#include "parser/table/table_reader.hpp"

namespace gridpath {

/// Does this begin as a Moving AI scenario does?
bool is_scenario(std::string_view bytes);

/// The length that a scenario publishes for a query.
struct PublishedLength {
    double length = 0;
    /// How far the true length may be from it, given how it was rounded.
    double tolerance = 0;
    /// Its class by length.
    double bucket = 0;
};

struct QueryLine {
    std::size_t line = 0;
    Ends ends;
    std::vector<std::string> kept;
    /// Set, with QueryReading::keeps_going, for a line that is no query.
    std::optional<Error> fault;
    /// The rest is given only by a scenario. `map` lasts until the next line is read.
    std::string_view map;
    Coordinates map_size{};
    PublishedLength published;
};

/// What a table of queries needs to know of its map. A scenario needs neither.
struct Gazetteer {
    std::function<const Frame&()> frame;
    /// From a name or `X,Y`. Throws if there is no such place.
    std::function<Point(std::string_view)> locate;
};

struct QueryReading {
    /// Columns to hand on. A scenario has `bucket` and `length`.
    std::vector<std::string> kept{};
    bool keeps_going = false;
};

/// Reads a scenario, or a table of starts and goals, a line at a time and in constant memory.
class QueryReader {
public:
    QueryReader(const fs::path& path, Gazetteer gazetteer, QueryReading reading = {});
    QueryReader(const QueryReader&) = delete;
    QueryReader& operator=(const QueryReader&) = delete;
    ~QueryReader() = default;

    /// Unless `may_wait`, takes from a pipe only what has arrived.
    LineReader::Outcome next(QueryLine& query, bool may_wait);

    [[nodiscard]] const LineReader& lines() const { return lines_; }
    /// Known once a query has been read.
    [[nodiscard]] bool is_scenario() const { return is_scenario_; }
    std::vector<std::string> take_notes() { return table_.take_notes(); }

private:
    /// False for a line without a query.
    bool parse(std::string_view line, QueryLine& query);
    bool parse_scenario_line(std::string_view line, QueryLine& query);
    [[nodiscard]] bool is_place(std::string_view name) const;

    LineReader lines_;
    Gazetteer gazetteer_;
    QueryReading reading_;
    TableReader table_;
    Fields fields_;
    bool is_scenario_ = false;
    bool is_table_ = false;
};

/// The file that a scenario means by `written`: that path from the scenario's folder, its base name there, or that
/// path from the working folder; or either of the first two in `folder`. Throws if there is none.
fs::path find_scenario_map(const fs::path& scenario, std::string_view written, const std::optional<fs::path>& folder);

} // namespace gridpath
