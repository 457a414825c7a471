#pragma once

#include "grid/frame.hpp"
#include "parser/source.hpp"
#include "parser/tokenizer.hpp"

namespace gridpath {

/// Does this begin as a Moving AI scenario does?
bool is_scenario(std::string_view bytes);

/// The length that a scenario publishes for a query.
struct PublishedLength {
    double length = 0;
    /// How far the true length may be from it, given how it was rounded.
    double tolerance = 0;
};

struct QueryLine {
    std::size_t line = 0;
    Coordinates start{};
    Coordinates goal{};
    /// The rest is given only by a scenario. `map` lasts until the next line is read.
    std::string_view map;
    Coordinates map_size{};
    PublishedLength published;
};

/// Reads a scenario, or rows of `start_x,start_y,goal_x,goal_y`, a line at a time and in constant memory.
class QueryReader {
public:
    explicit QueryReader(const fs::path& path) : file_(path), buffer_(buffer_bytes) {}

    enum class Outcome : std::uint8_t { query, would_wait, end };

    /// Unless `may_wait`, takes from a pipe only what has arrived.
    Outcome next(QueryLine& query, bool may_wait);

    [[nodiscard]] const std::string& name() const { return file_.name(); }
    /// Known once a query has been read.
    [[nodiscard]] bool is_scenario() const { return is_scenario_; }
    /// Did a header name columns and rows? Then each query has its column first, whatever `--coords` says.
    [[nodiscard]] bool names_rows() const { return names_rows_; }
    /// How much of a regular file has been read, from 0 to 1. Empty for a pipe.
    [[nodiscard]] std::optional<double> share_read() const;

private:
    static constexpr std::size_t buffer_bytes = 1 << 16;

    [[nodiscard]] bool has_whole_line() const;
    void refill();
    /// False for a line without a query.
    bool parse(std::string_view line, QueryLine& query);
    void parse_scenario_line(std::string_view line, QueryLine& query) const;
    void read_header(std::string_view line);
    [[nodiscard]] double number_at(std::string_view line, std::size_t field) const;

    InputFile file_;
    std::vector<char> buffer_;
    std::string_view unread_;
    std::size_t bytes_read_ = 0;
    bool at_end_ = false;
    bool after_carriage_return_ = false;
    std::size_t line_ = 0;
    bool begun_ = false;
    bool is_scenario_ = false;
    bool names_rows_ = false;
    Syntax syntax_ = Syntax::row(",;");
    std::vector<std::string_view> fields_;
    std::size_t field_count_ = 4;
    std::array<std::size_t, 4> columns_{0, 1, 2, 3};
};

/// The file that a scenario means by `written`: that path, the same path from the scenario's folder, or its base
/// name there. Throws if there is none.
fs::path find_scenario_map(const fs::path& scenario, std::string_view written);

} // namespace gridpath
