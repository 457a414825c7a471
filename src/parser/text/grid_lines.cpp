#include "parser/text/grid_lines.hpp"

#include "base/strings.hpp"
#include "parser/legend.hpp"

#include <algorithm>
#include <set>

namespace gridpath {
namespace {

/// Enough of a line to tell what kind it is.
std::string_view beginning(std::string_view line) {
    constexpr std::size_t enough = 256;
    return line.size() <= enough ? line : line.substr(0, line.find_first_of(" \t,;", enough)).substr(0, 2 * enough);
}

/// The most different letters in a word of `line` that no legend explains. Any script counts as letters.
std::size_t letters_of_prose(std::string_view line, const ReadOptions& options) {
    const auto is_named = [&](std::string_view symbol) { return options.meaning_of(symbol) != nullptr; };
    // Box-drawing characters and blocks, U+2500 to U+25FF, are no letters.
    const auto is_lettering = [](std::string_view symbol) {
        return is_letter(symbol[0]) || (symbol.size() > 1 && (symbol < "─" || symbol > "◿"));
    };
    std::size_t most = 0;
    std::string word;
    std::set<std::string_view> letters;
    const auto end_word = [&] {
        const auto is_explained = [&](std::string_view letter) { return drawn_meaning(letter) || is_named(letter); };
        if (!std::ranges::all_of(letters, is_explained) && !cell_number(word) && !is_named(word)) {
            most = std::max(most, letters.size());
        }
        word.clear();
        letters.clear();
    };
    for_each_character(line, [&](std::size_t /*column*/, std::string_view symbol) {
        if (is_lettering(symbol)) {
            word += symbol;
            letters.insert(symbol);
        } else if (!word.empty()) {
            end_word();
        }
    });
    end_word();
    return most;
}

/// Could `line` be a row like `other`, with a word in place of a cell or two?
bool is_mostly_cells(std::string_view line, std::string_view other) {
    const std::vector<std::string_view> fields = split(line, " \t,;\"");
    const std::size_t width = split(other, " \t,;\"").size();
    const std::size_t cells = std::ranges::count_if(
        fields, [](std::string_view field) { return cell_number(field) || drawn_meaning(field); });
    return width > 1 && fields.size() >= width && 2 * cells >= fields.size();
}

/// A line as long as the row below could be a row with a slip in it, and has to look more like prose.
bool is_title(std::string_view line, std::string_view below, const ReadOptions& options) {
    const std::size_t letters = letters_of_prose(line, options);
    if (letters < 2 || (is_mostly_cells(line, below) && !(line.starts_with("# ") && is_numeric_row(below)))) {
        return false;
    }
    return count_characters(line) != count_characters(below) || is_numeric_row(below) ||
           (letters >= 3 && line.find_first_of("#.@") == std::string_view::npos);
}

/// How many cells `row` has, if `line` is that and the number of `rows`, in either order. Else 0.
std::size_t stated_width(std::string_view line, std::string_view row, std::ptrdiff_t rows) {
    const std::vector<std::string_view> numbers = split(beginning(line), " \t,;x");
    if (numbers.size() != 2) {
        return 0;
    }
    const std::size_t fields = split(row, " \t,;").size();
    const std::size_t width = fields > 1 && is_numeric_row(row) ? fields : count_characters(row);
    const auto are = [&](int one, int other) {
        return parse_number(numbers[one]) == static_cast<double>(width) &&
               parse_number(numbers[other]) == static_cast<double>(rows);
    };
    return are(0, 1) || are(1, 0) ? width : 0;
}

/// Is `line` the size of the rows from `below` on, and no row itself?
bool states_size(std::string_view line, std::string_view below, std::ptrdiff_t rows) {
    return stated_width(line, below, rows) > 2 && count_characters(line) != count_characters(below);
}

bool is_fence(std::string_view line) {
    return line.starts_with("```") || line.ends_with(R"(""")") || line.ends_with("'''");
}

/// Where the comment of `line` begins. Slashes that could be cells begin one only before words.
std::size_t comment_in(std::string_view line, std::size_t row_length, const ReadOptions& options) {
    const std::size_t slashes = line.find("//");
    if (slashes == std::string_view::npos) {
        return slashes;
    }
    const bool may_be_cells = options.meaning_of("/") != nullptr || count_characters(line) == row_length;
    return !may_be_cells || letters_of_prose(line.substr(slashes), options) > 1 ? slashes : std::string_view::npos;
}

Lines uncommented_lines(std::string_view text, const ReadOptions& options) {
    Lines lines;
    std::size_t row_length = 0;
    while (!text.empty()) {
        lines.push_back(take_line(text));
    }
    for (auto line = lines.rbegin(); line != lines.rend() && row_length == 0; ++line) {
        row_length = contains(*line, "//") || is_fence(*line) ? 0 : count_characters(*line);
    }
    auto kept = lines.begin();
    for (const std::string_view line : lines) {
        const std::size_t comment = comment_in(line, row_length, options);
        if (comment == std::string_view::npos && !is_fence(line)) {
            *kept++ = line;
        } else if (comment != std::string_view::npos && !trim(line.substr(0, comment), " \t\"").empty()) {
            *kept++ = trim_end(line.substr(0, comment));
        }
    }
    lines.erase(kept, lines.end());
    return lines;
}

/// Is `line` a header that numpy.savetxt wrote above the table `rows`, rather than a row that begins with a wall?
bool is_savetxt_header(std::string_view line, std::span<const std::string_view> rows, const ReadOptions& options) {
    if (!line.starts_with("# ") || options.meaning_of("#") != nullptr) {
        return false;
    }
    Lines table;
    for (const std::string_view row : rows) {
        if (table.empty() && (row.starts_with("# ") || trim(row).empty())) {
            continue;
        }
        if (!trim(row).empty() && (is_one_of('#', row) || (table.empty() && !is_numeric_row(row)))) {
            return false;
        }
        table.push_back(row);
    }
    if (table.empty()) {
        return false;
    }
    // In a drawing, the rows would be equally long and there would be no 0.
    const auto has_zero = [](std::string_view row) {
        return std::ranges::any_of(split(beginning(row), " \t,;"),
                                   [](std::string_view field) { return parse_number(field) == 0.0; });
    };
    const auto height = std::ranges::count_if(table, [](std::string_view row) { return !trim(row).empty(); });
    return split(line, " \t").size() != split(table[0], " \t").size() || contains(table[0], "e+") ||
           states_size(line.substr(2), table[0], height) || std::ranges::any_of(table, has_zero);
}

} // namespace

Lines sample_of(const Lines& lines) {
    Lines sample;
    const auto take = [&](auto first, auto last, std::size_t total) {
        for (; first != last && sample.size() < total; ++first) {
            if (!trim(*first).empty()) {
                sample.push_back(*first);
            }
        }
    };
    take(lines.begin(), lines.end(), 3);
    take(lines.rbegin(), lines.rend(), 4);
    return sample;
}

bool is_numeric_row(std::string_view line) {
    bool has_number = false;
    for (const std::string_view field : split(beginning(line), " \t,;\"")) {
        const bool is_number = cell_number(field) || std::ranges::all_of(field, is_digit);
        if (!is_number && (field.size() > 1 || !is_letter(field[0]))) {
            return false;
        }
        has_number = has_number || is_number;
    }
    return has_number;
}

Lines grid_lines(const Source& source, const ReadOptions& options, std::vector<std::string>& notes) {
    if (const std::size_t escape = source.text().find('\033'); escape != std::string_view::npos) {
        throw InputError(source.locate(&source.text()[escape]),
                         "there are terminal colour codes here; save the map as plain text");
    }
    Lines lines = uncommented_lines(source.text(), options);
    const auto has_content = [](std::string_view line) {
        return line.find_first_not_of(" \t,;") != std::string_view::npos;
    };

    constexpr std::size_t most_title_lines = 8;
    auto first_row = std::ranges::find_if(lines, has_content);
    auto after_title = lines.begin();
    std::vector<std::string> titles;
    while (first_row != lines.end()) {
        const auto below = std::find_if(first_row + 1, lines.end(), has_content);
        const bool is_last = below == lines.end();
        const bool is_heading =
            is_title(*first_row, is_last ? "" : *below, options) ||
            is_savetxt_header(*first_row, {below, lines.end()}, options) ||
            (!is_last && states_size(*first_row, *below, std::count_if(below, lines.end(), has_content)));
        if (!is_heading) {
            if (!is_last && stated_width(*first_row, *below, std::count_if(below, lines.end(), has_content)) > 0) {
                notes.push_back(fmt::format("{} could be the map's size, but is read as a row", in_quotes(*first_row)));
            }
            break;
        }
        titles.emplace_back(trim(*first_row, " \t,;#\""));
        if (below == lines.end() || (titles.size() > most_title_lines && !first_row->starts_with("# "))) {
            return lines; // all words: let the legend say which it does not know
        }
        after_title = first_row + 1;
        first_row = below;
    }
    const bool is_table = first_row != lines.end() && is_numeric_row(*first_row);
    lines.erase(lines.begin(), after_title);
    if (!titles.empty()) {
        notes.push_back("skipped the title " + in_quotes(join(titles, " / ")));
    }
    if (is_table) {
        std::erase_if(lines, [&](std::string_view line) {
            return line.starts_with("# ") && letters_of_prose(line, options) > 1;
        });
    }
    return lines;
}

} // namespace gridpath
