#include "parser/interpret.hpp"

#include "grid/decimal.hpp"
#include "parser/words.hpp"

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

std::string describe(const Meaning& meaning) {
    return meaning.weight == 1 ? std::string(name_of(meaning.role, role_names)) : "weight " + decimal(meaning.weight);
}

} // namespace

Interpreter::Interpreter(Sheet sheet, const ReadOptions& options)
    : sheet_(std::move(sheet)), counts_(census(sheet_)), meanings_(counts_.size()) {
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
    if (std::ranges::none_of(present_, is_unknown)) {
        return;
    }
    const auto index = static_cast<std::size_t>(std::ranges::find_if(sheet_.codes, is_unknown) - sheet_.codes.begin());
    const std::string symbol = sheet_.text(sheet_.codes[index]);
    const char* row_start = sheet_.row_starts[index / sheet_.width];
    std::string_view rest = source.bytes().substr(row_start - source.bytes().data());
    const std::size_t offset = take_line(rest).find(symbol);
    const Location where = source.locate(row_start + (offset == std::string_view::npos || symbol == " " ? 0 : offset));
    const std::string name = symbol == " " ? "blank" : symbol.substr(0, 60);
    throw Error(
        where,
        "{} at cell {},{} has no meaning here; give it one with --cell '{}=wall' (or open, start, goal, a weight)",
        symbol == " " ? "the empty cell" : in_quotes(symbol), index % sheet_.width, index / sheet_.width, name);
}

template <class T> BigVector<T> Interpreter::translate(const Layout& layout, const std::vector<T>& table) const {
    BigVector<T> out(layout.array_size());
    for (int y = 0; y < sheet_.height; ++y) {
        const Code* row = &sheet_.codes[static_cast<std::size_t>(y) * sheet_.width];
        std::transform(row, row + sheet_.width, &out[layout.cell({0, y})],
                       [entries = table.data()](Code code) { return entries[code]; });
    }
    return out;
}

Weights Interpreter::weigh(const Layout& layout, Reading& reading) const {
    std::vector<Code> open;
    std::ranges::copy_if(present_, std::back_inserter(open),
                         [&](Code code) { return meanings_[code]->role != Role::wall; });
    double heaviest = 0;
    double total = 0;
    std::int64_t exact_scale = 1;
    for (const Code code : open) {
        heaviest = std::max(heaviest, meanings_[code]->weight);
        total += meanings_[code]->weight * counts_[code];
        exact_scale = whole_scale(meanings_[code]->weight, exact_scale, 1'000'000'000'000'000);
    }
    if (heaviest > max_weight) {
        throw Error("the weight {} is past the limit of {}; if it marks walls, add --cell {}=wall", heaviest,
                    decimal(max_weight), heaviest);
    }
    // Each weight must fit a Weight, and their sum must leave room in a Cost for the prices.
    Weights weights{.scale = exact_scale, .lightest = open.empty() ? 1 : std::numeric_limits<Weight>::max()};
    while (weights.scale > 1 && static_cast<double>(weights.scale) > std::min(4e9 / heaviest, 0x1p45 / total)) {
        weights.scale /= 10;
    }
    const auto scale = static_cast<double>(weights.scale);
    if (weights.scale != exact_scale) {
        reading.notes.push_back(fmt::format("weights are rounded to multiples of {}", 1 / scale));
    }
    std::vector<Weight> table(counts_.size());
    for (const Code code : open) {
        table[code] = static_cast<Weight>(std::max(1LL, std::llround(meanings_[code]->weight * scale)));
        weights.lightest = std::min(weights.lightest, table[code]);
        weights.heaviest = std::max(weights.heaviest, table[code]);
        weights.total += std::int64_t{table[code]} * counts_[code];
    }
    if (weights.lightest != weights.heaviest) {
        weights.of_cell = translate(layout, table);
    }
    return weights;
}

std::vector<Point> Interpreter::find(Role role) const {
    std::size_t left = 0;
    for (const Code code : present_) {
        left += meanings_[code]->role == role ? counts_[code] : 0;
    }
    std::vector<Point> points;
    for (int index = 0; points.size() < left; ++index) {
        if (meanings_[sheet_.codes[index]]->role == role) {
            points.push_back({index % sheet_.width, index / sheet_.width});
        }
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

Map Interpreter::finish(std::string_view legend_name) const {
    const Layout layout(sheet_.width, sheet_.height);
    Reading reading{sheet_.format, std::string(legend_name), summarise(), sheet_.notes};
    std::vector<std::uint8_t> is_open(counts_.size());
    for (const Code code : present_) {
        is_open[code] = static_cast<std::uint8_t>(meanings_[code]->role != Role::wall);
    }
    Weights weights = weigh(layout, reading);
    return {.grid = Grid(layout, translate(layout, is_open), std::move(weights)),
            .starts = find(Role::start),
            .goals = find(Role::goal),
            .reading = std::move(reading)};
}

} // namespace gridpath
