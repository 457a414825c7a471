#include "parser/input/tokenizer.hpp"

#include "base/strings.hpp"

#include <algorithm>

namespace gridpath {
namespace {

bool is_line_end(char c) { return c == '\n' || c == '\r'; }

} // namespace

bool begins_comment(std::string_view code) {
    return code.starts_with('#') || code.starts_with("//") || code.starts_with("/*");
}

Token Tokenizer::unusual(Syntax::Class kind) {
    const char* first = at_;
    if (kind == Syntax::comment && !begins_comment({at_, end_})) {
        return {Token::word, {first, ++at_}};
    }
    if (kind == Syntax::comment) {
        skip_comments();
        return next();
    }
    if (kind == Syntax::quote) {
        const char* last = std::find_if(first + 1, end_, [&](char c) { return c == *first || is_line_end(c); });
        at_ = last == end_ ? last : last + 1;
        return {Token::quoted, {first + 1, last}};
    }
    return {kind == Syntax::open ? Token::open : Token::close, {first, ++at_}};
}

void Tokenizer::skip_comments() {
    while (at_ != end_ && (begins_comment({at_, end_}) || syntax_->of(*at_) == Syntax::blank)) {
        const std::string_view rest(at_, end_);
        if (rest.starts_with("/*")) {
            const std::size_t close = rest.find("*/", 2);
            at_ = close == std::string_view::npos ? end_ : at_ + close + 2;
        } else {
            at_ = syntax_->of(*at_) == Syntax::blank ? at_ + 1 : std::find_if(at_, end_, is_line_end);
        }
    }
}

} // namespace gridpath
