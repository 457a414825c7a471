#include "parser/text/literal.hpp"

#include "base/strings.hpp"
#include "parser/input/tokenizer.hpp"
#include "parser/text/dialect.hpp"
#include "parser/text/pasted_code.hpp"
#include "parser/text/row_writer.hpp"

#include <algorithm>
#include <cmath>

namespace gridpath {
namespace {

/// Is `word` a type that wraps one number when it is printed, as in `np.int64(0)` or `float("inf")`?
bool is_scalar_type(std::string_view word) {
    constexpr std::array<std::string_view, 5> types{"int", "uint", "float", "bool", "str_"};
    const std::string_view name = word.substr(word.rfind('.') + 1);
    return std::ranges::any_of(types, [&](std::string_view type) { return name.starts_with(type); });
}

/// `np.inf`, `np.True_` and `1.5f` without what only their language needs.
std::string_view plain_cell(std::string_view word) {
    for (const std::string_view module : {"np.", "numpy.", "math."}) {
        if (word.starts_with(module)) {
            return trim_end(word.substr(module.size()), "_");
        }
    }
    const std::string_view unsuffixed = word.substr(0, word.size() - 1);
    return is_one_of(word.back(), "fFuUL") && !is_letter(word[0]) && parse_number(unsuffixed) ? unsuffixed : word;
}

/// Rows that are printed one to a line have no bracket around them all.
const char* first_literal(std::string_view text, const Syntax& syntax) {
    Tokenizer tokens(text, syntax);
    for (Token token = tokens.next(); token.kind != Token::end; token = tokens.next()) {
        if (token.kind != Token::open) {
            continue;
        }
        const char* at = token.text.data();
        const char before = at == text.data() ? '\n' : at[-1];
        Tokenizer ahead = tokens;
        const Token first = ahead.next();
        const bool is_call_or_subscript = *at != '{' && (is_letter(before) || is_digit(before) || before == ']');
        const bool opens_strings = first.kind == Token::quoted && !is_call_or_subscript && ahead.next().text != ":";
        const bool opens_row = is_one_of(before, "\n\r") && (cell_number(first.text) || first.text.starts_with("np."));
        if (first.kind == Token::open || opens_strings || opens_row) {
            return at;
        }
    }
    return nullptr;
}

class LiteralReader {
public:
    LiteralReader(Sheet& sheet, const Source& source, const char* start)
        : source_(source), end_(source.text().data() + source.text().size()), tokens_({start, end_}, syntax_),
          sheet_(sheet), rows_(sheet, source, static_cast<std::size_t>(end_ - start) / 2) {}

    /// Returns the list of rows, from its opening bracket to its closing one.
    std::string_view read(const ReadOptions& options) {
        std::vector<const char*> brackets;
        while (tokens_.peek().kind == Token::open) {
            brackets.push_back(tokens_.next().text.data());
            if (brackets.size() > max_nesting) {
                throw InputError(source_.locate(brackets.back()), "brackets nest deeper than the limit of {}",
                                 max_nesting);
            }
        }
        const bool enclosed = brackets.size() > 1;
        const char* start = brackets.back();
        const Token first = tokens_.peek();
        if (first.kind == Token::quoted && count_characters(first.text) > 1 &&
            (!enclosed || (!cell_number(first.text) && options.meaning_of(first.text) == nullptr))) {
            Lines strings;
            read_list([&](std::string_view string) { strings.push_back(string); });
            const TextDialect drawing = detect_drawing(source_, std::move(strings), options, sheet_.reading);
            copy_characters(sheet_, source_, drawing.rows, drawing.blank_is_floor,
                            drawing.format == InputFormat::spaced ? 2 : 1);
        } else {
            start = enclosed ? brackets[brackets.size() - 2] : start;
            for (const char* row_start = brackets.back(); row_start != nullptr; row_start = next_row(enclosed)) {
                read_list([&](std::string_view cell) { rows_.add(cell); });
                rows_.end_row(row_start);
            }
        }
        if (const char* second = first_literal({tokens_.peek().text.data(), end_}, syntax_)) {
            throw InputError(source_.locate(second), "a second grid begins here; keep one to a file");
        }
        return {start, tokens_.position()};
    }

private:
    /// Reads up to and including the closing bracket.
    template <class Add> void read_list(Add add) {
        for (Token token = tokens_.next(); token.kind != Token::close; token = tokens_.next()) {
            if (token.kind == Token::word && token.text.size() > 1) {
                add(unwrapped(token.text));
            } else if (token.is_cell()) {
                add(token.text);
            } else if (token.text != ",") {
                refuse(token, "a cell");
            }
        }
    }

    /// Takes the brackets too, if `word` is a type that wraps the cell.
    std::string_view unwrapped(std::string_view word) {
        if (!is_letter(word[0]) || !is_scalar_type(word) || tokens_.peek().text != "(") {
            return plain_cell(word);
        }
        tokens_.next();
        const Token value = tokens_.next();
        const double number = cell_number(value.text).value_or(0);
        const bool changes = (contains(word, "int") && number != std::floor(number)) ||
                             (contains(word, "bool") && number != 0 && number != 1);
        if (!value.is_cell() || changes || tokens_.next().kind != Token::close) {
            refuse({Token::word, word}, "a cell");
        }
        return value.text;
    }

    /// The bracket that opens the next row, or null after the last.
    const char* next_row(bool enclosed) {
        Token token = tokens_.next();
        if (token.text == ",") {
            token = tokens_.next();
        }
        if (token.kind == (enclosed ? Token::close : Token::end)) {
            return nullptr;
        }
        if (token.kind != Token::open) {
            refuse(token, "a row");
        }
        return token.text.data();
    }

    [[noreturn]] void refuse(const Token& token, std::string_view expected) const {
        rows_.refuse_ellipsis(token.text);
        const Location where = source_.locate(token.text.data());
        if (token.kind == Token::end) {
            throw InputError(where, "the text ends before the brackets close; is it cut short?");
        }
        throw InputError(where, "{} stands where {} should; a map is a list of rows, each a list of cells",
                         in_quotes(token.text), expected);
    }

    const Source& source_;
    Syntax syntax_ = Syntax::literal();
    const char* end_;
    Tokenizer tokens_;
    Sheet& sheet_;
    RowWriter rows_;
};

} // namespace

const char* find_literal(std::string_view text, const ReadOptions& options) {
    const auto is_used_in_code = [&](std::string_view bracket) {
        return contains(text, bracket) && (options.format || options.meaning_of(bracket) == nullptr);
    };
    constexpr std::array<std::string_view, 3> brackets{"[", "{", "("};
    return std::ranges::any_of(brackets, is_used_in_code) ? first_literal(text, Syntax::literal()) : nullptr;
}

void read_literal(Sheet& sheet, const Source& source, const char* start, const ReadOptions& options) {
    const std::string_view literal = LiteralReader(sheet, source, start).read(options);
    review_pasted_code(sheet, source, literal);
}

} // namespace gridpath
