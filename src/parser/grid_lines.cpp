#include "parser/grid_lines.hpp"

#include "parser/legend.hpp"
#include "parser/words.hpp"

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
    const auto is_named = [&](std::string_view symbol) {
        return std::ranges::any_of(options.cells, [&](const auto& cell) { return cell.first == symbol; });
    };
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

/// Is `line` the width and the height, in either order, of the rows from `below` on?
bool states_size(std::string_view line, std::string_view below, std::ptrdiff_t rows) {
    const std::vector<std::string_view> numbers = split(beginning(line), " \t,;x");
    if (numbers.size() != 2) {
        return false;
    }
    const std::size_t fields = split(below, " \t,;").size();
    const auto width = static_cast<double>(fields > 1 && is_numeric_row(below) ? fields : count_characters(below));
    const auto are = [&](int one, int other) {
        return parse_number(numbers[one]) == width && parse_number(numbers[other]) == static_cast<double>(rows);
    };
    return width > 2 && count_characters(line) != count_characters(below) && (are(0, 1) || are(1, 0));
}

bool is_fence(std::string_view line) {
    return line.starts_with("```") || line.ends_with(R"(""")") || line.ends_with("'''");
}

Lines uncommented_lines(std::string_view text) {
    Lines lines;
    while (!text.empty()) {
        const std::string_view line = take_line(text);
        const std::string_view code = line.substr(0, line.find("//"));
        if (code.size() < line.size() ? !trim(code, " \t\"").empty() : !is_fence(line)) {
            lines.push_back(code.size() < line.size() ? trim_end(code) : line);
        }
    }
    return lines;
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
        throw Error(source.locate(&source.text()[escape]),
                    "there are terminal colour codes here; save the map as plain text");
    }
    Lines lines = uncommented_lines(source.text());
    const auto has_content = [](std::string_view line) {
        return line.find_first_not_of(" \t,;") != std::string_view::npos;
    };

    constexpr std::size_t most_title_lines = 8;
    auto first_row = std::ranges::find_if(lines, has_content);
    auto after_title = lines.begin();
    std::vector<std::string> titles;
    while (first_row != lines.end()) {
        const auto below = std::find_if(first_row + 1, lines.end(), has_content);
        if (!is_title(*first_row, below == lines.end() ? "" : *below, options) &&
            (below == lines.end() ||
             !states_size(*first_row, *below, std::count_if(below, lines.end(), has_content)))) {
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
