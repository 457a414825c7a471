#include "parser/table/results.hpp"

#include "base/names.hpp"
#include "base/strings.hpp"
#include "parser/input/json.hpp"
#include "parser/table/headings.hpp"

#include <cmath>
#include <map>
#include <utility>

namespace gridpath {
namespace {

std::string file_name(std::string_view path) { return std::string(path.substr(path.find_last_of("/\\") + 1)); }

bool claims_route(std::string_view status) { return status.empty() || lower(status) == "found"; }

std::vector<ForeignResult> read_json_results(const Source& source) {
    std::vector<ForeignResult> results;
    for_each_json_line(source, "a result with its start, goal and cost", [&](const Json& row, std::size_t line) {
        if (row.value("status", "") == "error") {
            return;
        }
        const auto number = [&](const char* key) {
            return row.contains(key) && !row[key].is_null() ? std::optional(row[key].get<double>()) : std::nullopt;
        };
        const bool has_route = !row.at("cost").is_null() && claims_route(row.value("status", ""));
        results.push_back({.line = line,
                           .map = file_name(row.value("map", "")),
                           .ends = {{row.at("start").get<Coordinates>(), row.at("goal").get<Coordinates>()}},
                           .cost = has_route ? number("cost") : std::nullopt,
                           .expanded = number("expanded"),
                           .nanos = number("nanos")});
    });
    return results;
}

/// The three programs' tables, by the headings that they write.
class ResultTable {
public:
    explicit ResultTable(std::vector<std::string>& notes) : notes_(notes) {}

    /// Empty for a line that holds no result.
    std::optional<ForeignResult> take(std::string_view line) {
        if (trim(line, ",;\t").empty() || line.starts_with('#') || line.starts_with("mapfile=") ||
            line.starts_with("done. total memory")) {
            return std::nullopt;
        }
        if (columns_.empty() || line == header_) {
            adopt_header(line);
            return std::nullopt;
        }
        if (!fields_.split(line, separator_) || fields_.size() > width_) {
            throw InputError("this row does not have the header's {} fields", width_);
        }
        return text("status") == "error" ? std::nullopt : std::optional(result());
    }

private:
    void adopt_header(std::string_view line) {
        constexpr std::array<std::string_view, 4> ends{"start_x", "start_y", "goal_x", "goal_y"};
        header_ = line;
        separator_ = contains(line, "\t") ? '\t' : contains(line, ";") ? ';' : ',';
        fields_.split(line, separator_);
        width_ = fields_.size();
        columns_.clear();
        const std::vector<std::optional<Heading>> headings = read_headings(fields_);
        for (std::size_t place = 0; place < width_; ++place) {
            const bool is_end =
                headings[place] && headings[place]->column < Column::x && !headings[place]->counts_cells;
            const std::string name =
                is_end ? std::string(name_of(headings[place]->column, ends)) : lower(fields_[place]);
            if (!columns_.emplace(name, place).second) {
                throw InputError("the header has {} twice", in_quotes(name));
            }
        }
        has_ends_ = std::ranges::all_of(ends, [&](std::string_view name) { return has(name); }) && has("cost");
        const bool is_warthog = has("id") && has("pcost") && has("scost");
        const bool is_competition = has("experiment_id") && has("path_length");
        if (!has_ends_ && !is_warthog && !is_competition) {
            throw InputError("this is no header of results: one has start_x, start_y, goal_x, goal_y and cost, or is "
                             "warthog's, or that of the competition's result.csv");
        }
        for (const auto& [name, place] : columns_) {
            if (has_ends_ && !is_among(name, "map start_x start_y goal_x goal_y status cost expanded nanos")) {
                notes_.push_back("not used in the table: " + in_quotes(name));
            }
        }
    }

    [[nodiscard]] bool has(std::string_view name) const { return columns_.contains(name); }
    [[nodiscard]] std::string_view text(std::string_view name) const {
        return has(name) ? fields_[columns_.find(name)->second] : "";
    }
    [[nodiscard]] double required(std::string_view name) const {
        const std::optional<double> value = parse_number(text(name));
        if (!value || !std::isfinite(*value)) {
            throw InputError("the {} is {}, which is not a number", name, in_quotes(text(name)));
        }
        return *value;
    }
    [[nodiscard]] std::optional<double> number(std::string_view name) const {
        return text(name).empty() ? std::nullopt : std::optional(required(name));
    }

    [[nodiscard]] ForeignResult result() const {
        ForeignResult result{.map = file_name(text("map")), .expanded = number("expanded"), .nanos = number("nanos")};
        if (has_ends_) {
            result.ends = {{{required("start_x"), required("start_y")}, {required("goal_x"), required("goal_y")}}};
            const bool has_route = claims_route(text("status")) && parse_number(text("cost")) != HUGE_VAL;
            result.cost = has_route ? number("cost") : std::nullopt;
        } else if (has("pcost")) {
            result.scenario = std::exchange(result.map, {}); // warthog's map is the scenario
            result.index = required("id");
            result.published_length = required("scost");
            constexpr double no_route = 1e18; // it writes the largest number that it has
            result.cost = required("pcost") < no_route ? number("pcost") : std::nullopt;
        } else {
            result.scenario = file_name(text("scen"));
            result.index = required("experiment_id");
            result.published_length = number("ref_length");
            result.nanos = number("time_cost");
            const bool has_route = required("path_length") > 0 || result.published_length == 0.0;
            result.cost = has_route ? number("path_length") : std::nullopt;
        }
        return result;
    }

    std::vector<std::string>& notes_;
    Fields fields_;
    std::string header_;
    char separator_ = ',';
    std::size_t width_ = 0;
    std::map<std::string, std::size_t, std::less<>> columns_;
    bool has_ends_ = false;
};

std::vector<ForeignResult> read_table_results(const Source& source, std::vector<std::string>& notes) {
    std::vector<ForeignResult> results;
    ResultTable table(notes);
    std::string_view text = source.text();
    for (std::size_t line = 1; !text.empty(); ++line) {
        const std::string_view record = trim(take_line(text), " \r");
        if (std::optional<ForeignResult> result =
                with_location({source.name(), line}, [&] { return table.take(record); })) {
            result->line = line;
            results.push_back(std::move(*result));
        }
    }
    return results;
}

} // namespace

std::vector<ForeignResult> read_results(const Source& source, std::vector<std::string>& notes) {
    std::vector<ForeignResult> results =
        trim(source.text()).starts_with('{') ? read_json_results(source) : read_table_results(source, notes);
    if (results.empty()) {
        throw InputError(Location{source.name()}, "there are no results in it");
    }
    return results;
}

} // namespace gridpath
