#include "parser/tokenizer.hpp"

#include <algorithm>

namespace gridpath {
namespace {

bool is_line_end(char c) { return c == '\n' || c == '\r'; }

} // namespace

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
