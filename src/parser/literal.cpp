#include "parser/literal.hpp"

#include "parser/packed_rows.hpp"
#include "parser/row_writer.hpp"
#include "parser/tokenizer.hpp"
#include "parser/words.hpp"

#include <algorithm>

namespace gridpath {
namespace {

/// Is the bracket just taken from `tokens` the start of a list of lists, or of strings?
bool opens_rows(Tokenizer tokens) {
    const Token first = tokens.next();
    return first.kind == Token::open || (first.kind == Token::quoted && tokens.next().text != ":");
}

/// Where the first literal begins, or null. Rows that are printed one to a line have no bracket around them all.
const char* find_literal(std::string_view text, const Dialect& dialect) {
    Tokenizer tokens(text, dialect);
    for (Token token = tokens.next(); token.kind != Token::end; token = tokens.next()) {
        const char* at = token.text.data();
        if (token.kind == Token::open && (opens_rows(tokens) || ((at == text.data() || is_one_of(at[-1], "\n\r")) &&
                                                                 cell_number(tokens.peek().text)))) {
            return at;
        }
    }
    return nullptr;
}

class LiteralReader {
public:
    LiteralReader(const Source& source, const char* start, const Dialect& dialect)
        : source_(source), dialect_(dialect), end_(source.text().data() + source.text().size()),
          tokens_({start, end_}, dialect), rows_(sheet_, source, static_cast<std::size_t>(end_ - start) / 2) {}

    Sheet read(const ReadOptions& options) {
        sheet_.format = "literal";
        int depth = 0;
        const char* row_start = nullptr;
        while (tokens_.peek().kind == Token::open) {
            row_start = tokens_.next().text.data();
            if (++depth > max_nesting) {
                throw Error(source_.locate(row_start), "brackets nest deeper than the limit of {}", max_nesting);
            }
        }
        const Token first = tokens_.peek();
        const auto is_named = [&](const auto& cell) { return cell.first == first.text; };
        if (first.kind == Token::quoted && count_characters(first.text) > 1 &&
            (depth == 1 || (!cell_number(first.text) && std::ranges::none_of(options.cells, is_named)))) {
            Lines strings;
            read_list([&](std::string_view string) { strings.push_back(string); });
            read_drawing(sheet_, source_, std::move(strings), options.spacing);
        } else {
            for (; row_start != nullptr; row_start = next_row(depth > 1)) {
                read_list([&](std::string_view cell) { rows_.add(cell); });
                rows_.end_row(row_start);
            }
        }
        if (const Token after = tokens_.peek(); after.kind == Token::word && is_one_of(after.text.front(), "*+")) {
            throw Error(source_.locate(after.text.data()),
                        "this code changes the grid, and code is not run; print the result and paste that");
        }
        if (const char* second = find_literal({tokens_.peek().text.data(), end_}, dialect_)) {
            throw Error(source_.locate(second), "a second grid begins here; keep one to a file");
        }
        return std::move(sheet_);
    }

private:
    /// Reads up to and including the closing bracket.
    template <class Add> void read_list(Add add) {
        for (Token token = tokens_.next(); token.kind != Token::close; token = tokens_.next()) {
            if (token.is_cell()) {
                add(token.text);
            } else if (token.text != ",") {
                refuse(token, "a cell");
            }
        }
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
            throw Error(where, "the text ends before the brackets close; is it cut short?");
        }
        throw Error(where, "{} stands where {} should; a map is a list of rows, each a list of cells",
                    in_quotes(token.text), expected);
    }

    const Source& source_;
    const Dialect& dialect_;
    const char* end_;
    Tokenizer tokens_;
    Sheet sheet_;
    RowWriter rows_;
};

} // namespace

std::optional<Sheet> read_literal(const Source& source, const ReadOptions& options) {
    const std::string_view text = source.text();
    const auto is_used_in_code = [&](char bracket) {
        return is_one_of(bracket, text) && std::ranges::none_of(options.cells, [&](const auto& cell) {
                   return cell.first == std::string_view(&bracket, 1);
               });
    };
    const Dialect dialect = Dialect::literal();
    const char* start =
        std::ranges::any_of(std::string_view("[{("), is_used_in_code) ? find_literal(text, dialect) : nullptr;
    return start == nullptr ? std::nullopt : std::optional(LiteralReader(source, start, dialect).read(options));
}

} // namespace gridpath
