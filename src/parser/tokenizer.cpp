#include "parser/tokenizer.hpp"

#include "parser/words.hpp"

#include <algorithm>

namespace gridpath {
namespace {

bool is_line_end(char c) { return c == '\n' || c == '\r'; }

} // namespace

std::vector<std::string_view> named_fields(std::string_view line) {
    static const Dialect by_blanks = Dialect::row("");
    static const Dialect by_separators = Dialect::row(",;\t").set(" ", Dialect::ordinary);
    line = trim_end(line, " \t,;");
    std::vector<std::string_view> fields;
    for_each_field(line, line.find_first_of(",;\t") == std::string_view::npos ? by_blanks : by_separators,
                   [&](std::string_view field) { fields.push_back(trim(field, " \"")); });
    return fields;
}

Token Tokenizer::unusual(Dialect::Class kind) {
    const char* first = at_;
    if (kind == Dialect::comment) {
        skip_comments();
        return next();
    }
    if (kind == Dialect::quote) {
        const char* last = std::find_if(first + 1, end_, [&](char c) { return c == *first || is_line_end(c); });
        at_ = last == end_ ? last : last + 1;
        return {Token::quoted, {first + 1, last}};
    }
    return {kind == Dialect::open ? Token::open : Token::close, {first, ++at_}};
}

void Tokenizer::skip_comments() {
    while (at_ != end_ && (dialect_->of(*at_) == Dialect::comment || dialect_->of(*at_) == Dialect::blank)) {
        const std::string_view rest(at_, end_);
        if (rest.starts_with("/*")) {
            const std::size_t close = rest.find("*/", 2);
            at_ = close == std::string_view::npos ? end_ : at_ + close + 2;
        } else {
            at_ = dialect_->of(*at_) == Dialect::blank ? at_ + 1 : std::find_if(at_, end_, is_line_end);
        }
    }
}

} // namespace gridpath
