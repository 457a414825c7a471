#include "parser/interpret.hpp"

#include "base/decimal.hpp"
#include "base/strings.hpp"

#include <cmath>

namespace gridpath {
namespace {

/// Counts runs of one code a block at a time, since maps are mostly runs and counting those singly is slow.
std::vector<std::uint32_t> census(const Sheet& sheet) {
    constexpr std::size_t block = 16;
    std::vector<std::uint32_t> counts(sheet.code_count());
    const Code* codes = sheet.codes.data();
    std::size_t left = sheet.codes.size();
    for (; left >= block; left -= block, codes += block) {
        if (std::accumulate(codes, codes + block, Code{0},
                            [&](Code seen, Code code) { return seen | (code ^ *codes); }) == 0) {
            counts[*codes] += block;
        } else {
            std::for_each_n(codes, block, [&](Code code) { ++counts[code]; });
        }
    }
    std::for_each_n(codes, left, [&](Code code) { ++counts[code]; });
    return counts;
}

} // namespace

std::string Interpreter::describe(const Meaning& meaning) const {
    const std::string role(name_of(meaning.role, role_names));
    if (meaning.role == Role::key || meaning.role == Role::door) {
        return role + ':' + key_names_[meaning.name];
    }
    return meaning.weight == 1 ? role : "weight " + decimal(meaning.weight);
}

void Interpreter::add_fixtures(Passages& passages) const {
    const auto is_fixture = [&](Code code) { return meanings_[code]->role > Role::goal; };
    if (std::ranges::none_of(present_, is_fixture)) {
        return;
    }
    std::map<Code, std::vector<Point>> portals;
    Layout(sheet_.width, sheet_.height).for_each_point([&](Point point) {
        const Code code = sheet_.codes[static_cast<std::size_t>(point.y) * sheet_.width + point.x];
        const Meaning& meaning = *meanings_[code];
        if (meaning.role == Role::portal) {
            portals[code].push_back(point);
        } else if (meaning.role == Role::key) {
            passages.add_key(point, key_names_[meaning.name]);
        } else if (meaning.role == Role::door) {
            passages.add_door(point, key_names_[meaning.name]);
        } else if (meaning.role >= Role::east && meaning.role <= Role::north) {
            passages.bar(point,
                         Passages::one_way(choice<Direction>(name_of(meaning.role, role_names), direction_names)));
        }
    });
    for (const auto& [code, cells] : portals) {
        if (cells.size() == 1) {
            throw InputError("the portal {} has only one cell, and leads nowhere", in_quotes(sheet_.text(code)));
        }
        passages.add_portal(cells);
    }
}

void Interpreter::add_heights(Passages& passages) const {
    for (const Code code : present_) {
        if (meanings_[code]->role != Role::wall && !std::isfinite(sheet_.number(code).value_or(NAN))) {
            throw InputError("{} has no height; under --legend heights each open cell is a number, and the ends are "
                             "given by --start and --goal",
                             in_quotes(sheet_.text(code)));
        }
    }
    Layout(sheet_.width, sheet_.height).for_each_point([&](Point point) {
        passages.set_height(
            point,
            sheet_.number(sheet_.codes[static_cast<std::size_t>(point.y) * sheet_.width + point.x]).value_or(NAN));
    });
}

Interpreter::Interpreter(Sheet sheet, const ReadOptions& options)
    : sheet_(std::move(sheet)), key_names_(options.key_names), counts_(census(sheet_)), meanings_(counts_.size()) {
    for (Code code = 0; code < counts_.size(); ++code) {
        if (counts_[code] > 0) {
            present_.push_back(code);
        }
    }
    for (const auto& [symbol, meaning] : options.cells) {
        const std::optional<double> wanted = cell_number(symbol);
        for (const Code code : present_) {
            const std::optional<double> number = sheet_.number(code);
            if (number ? wanted && (*number == *wanted || (std::isnan(*number) && std::isnan(*wanted)))
                       : sheet_.text(code) == symbol) {
                meanings_[code] = meaning;
                sheet_.reading.cells_used.insert(symbol);
            }
        }
    }
}

void Interpreter::settle(const std::function<std::optional<Meaning>(Code)>& legend) {
    for (const Code code : present_) {
        if (!meanings_[code]) {
            meanings_[code] = legend(code);
        }
    }
}

void Interpreter::refuse_unsettled(const Source& source, const std::function<bool(Code)>& counts) const {
    const auto is_unknown = [&](Code code) { return !meanings_[code] && counts(code); };
    constexpr std::size_t most_named = 40;
    const auto unknown = static_cast<std::size_t>(std::ranges::count_if(present_, is_unknown));
    if (unknown == 0) {
        return;
    }
    std::vector<Code> codes;
    std::vector<std::string> places;
    std::size_t first = 0;
    for (std::size_t index = 0; codes.size() < std::min(unknown, most_named); ++index) {
        const Code code = sheet_.codes[index];
        if (is_unknown(code) && std::ranges::find(codes, code) == codes.end()) {
            first = codes.empty() ? index : first;
            codes.push_back(code);
            places.push_back(fmt::format("{} at cell {},{}",
                                         code == ' ' ? "the empty cell" : in_quotes(sheet_.text(code)),
                                         index % sheet_.width, index / sheet_.width));
        }
    }
    places.resize(unknown);
    const std::string symbol = sheet_.text(codes.front());
    const char* row_start = sheet_.row_starts[first / sheet_.width];
    std::string_view rest = source.bytes().substr(row_start - source.bytes().data());
    const std::size_t offset = take_line(rest).find(symbol);
    const Location where = source.locate(row_start + (offset == std::string_view::npos || symbol == " " ? 0 : offset));
    const std::string example = (symbol == " " ? "blank" : symbol.substr(0, 60)) + "=wall";
    if (symbol.size() > 1 && symbol.find_first_of("0123456789") != std::string::npos && unknown == 1) {
        throw InputError(
            where, "{} is not a plain number; mend it or, if it is a symbol, give it a meaning with --cell", places[0]);
    }
    throw InputError(where,
                     "{0} {1} no meaning here; give {2} one with --cell {3}{4}{3} (or open, start, goal, a weight)",
                     join_some(places, most_named), unknown == 1 ? "has" : "have", unknown == 1 ? "it" : "each",
                     contains(symbol, "'") ? '"' : '\'', example);
}

BigVector<std::uint8_t> Interpreter::open_flags(const Layout& layout) const {
    std::vector<std::uint8_t> is_open(counts_.size());
    for (const Code code : present_) {
        is_open[code] = static_cast<std::uint8_t>(meanings_[code]->role != Role::wall);
    }
    BigVector<std::uint8_t> flags(layout.array_size());
    for (int y = 0; y < sheet_.height; ++y) {
        const Code* row = &sheet_.codes[static_cast<std::size_t>(y) * sheet_.width];
        std::transform(row, row + sheet_.width, &flags[layout.cell({0, y})],
                       [entries = is_open.data()](Code code) { return entries[code]; });
    }
    return flags;
}

Weights Interpreter::weigh(const Layout& layout) const {
    std::vector<Code> open;
    WeightSurvey survey;
    for (const Code code : present_) {
        const Meaning& meaning = *meanings_[code];
        if (meaning.weight > max_weight) {
            throw InputError("the weight {} is past the limit of {}; if it marks walls, add --cell {}=wall",
                             meaning.weight, decimal(max_weight), meaning.weight);
        }
        if (meaning.role != Role::wall) {
            open.push_back(code);
            survey.add(meaning.weight, counts_[code]);
        }
    }
    Weights weights(survey);
    if (!weights.is_uniform()) {
        BigVector<Weight> table(counts_.size());
        for (const Code code : open) {
            table[code] = weights.scaled(meanings_[code]->weight);
        }
        weights.fill(layout, [entries = table.data(), codes = sheet_.codes.data(), width = sheet_.width](Point point) {
            return entries[codes[point.y * width + point.x]];
        });
    }
    return weights;
}

std::vector<Point> Interpreter::find(Role role) const {
    std::vector<std::uint8_t> has_role(counts_.size());
    std::size_t wanted = 0;
    for (const Code code : present_) {
        has_role[code] = static_cast<std::uint8_t>(meanings_[code]->role == role);
        wanted += has_role[code] != 0 ? counts_[code] : 0;
    }
    const auto is_wanted = [entries = has_role.data()](Code code) { return entries[code] != 0; };
    std::vector<Point> points;
    for (auto next = sheet_.codes.begin(); points.size() < wanted; ++next) {
        next = std::find_if(next, sheet_.codes.end(), is_wanted);
        const auto index = static_cast<int>(next - sheet_.codes.begin());
        points.push_back({index % sheet_.width, index / sheet_.width});
    }
    return points;
}

/// Lists each symbol, but where there are many numbers gives one range for each role.
std::vector<Reading::Symbol> Interpreter::summarise() const {
    struct Range {
        double least = std::numeric_limits<double>::infinity();
        double most = -std::numeric_limits<double>::infinity();
        std::size_t cells = 0;
        bool weighted = false;
    };
    constexpr std::size_t most_listed = 20;
    std::array<Range, role_names.size()> ranges;
    std::vector<Reading::Symbol> symbols;
    for (const Code code : present_) {
        const std::optional<double> number = sheet_.number(code);
        if (present_.size() <= most_listed || !number || std::isnan(*number)) {
            symbols.push_back({sheet_.text(code), describe(*meanings_[code]), counts_[code]});
            continue;
        }
        Range& range = ranges[static_cast<std::size_t>(meanings_[code]->role)];
        range = {std::min(range.least, *number), std::max(range.most, *number), range.cells + counts_[code],
                 range.weighted || meanings_[code]->weight != 1};
    }
    for (std::size_t role = 0; role < ranges.size(); ++role) {
        if (const Range& range = ranges[role]; range.cells > 0) {
            symbols.push_back({range.least == range.most ? fmt::format("{:g}", range.least)
                                                         : fmt::format("{:g} to {:g}", range.least, range.most),
                               range.weighted ? "weights" : std::string(role_names[role]), range.cells});
        }
    }
    return symbols;
}

MapData Interpreter::finish(std::string_view legend_name) const {
    const Layout layout(sheet_.width, sheet_.height);
    Reading reading = sheet_.reading;
    reading.legend = legend_name;
    reading.symbols = summarise();
    Passages passages(layout);
    add_fixtures(passages);
    if (legend_name == name_of(Legend::heights, legend_names)) {
        add_heights(passages);
    }
    MapData map{.grid = Grid(layout, open_flags(layout), weigh(layout)),
                .starts = find(Role::start),
                .goals = find(Role::goal),
                .reading = std::move(reading),
                .visits = find(Role::visit)};
    map.grid.set_passages(std::move(passages));
    return map;
}

} // namespace gridpath
