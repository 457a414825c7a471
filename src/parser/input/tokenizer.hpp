#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace gridpath {

struct Token {
    enum Kind : std::uint8_t { word, quoted, separator, open, close, end };

    Kind kind;
    /// Without its quotes. Always points into the text, even when empty.
    std::string_view text;

    [[nodiscard]] bool is_cell() const { return kind == word || kind == quoted; }
};

/// Which characters do what in one spelling of a table.
class Syntax {
public:
    enum Class : std::uint8_t { ordinary, blank, separator, open, close, quote, comment };

    /// One line of cells parted by blanks, or by any of `separators`.
    static Syntax row(std::string_view separators) {
        Syntax syntax;
        syntax.set(" \t\r\n", blank).set("\"", quote).set(separators, separator);
        return syntax;
    }

    /// Source code, with its brackets, strings and comments.
    static Syntax literal() {
        return row(",;:=").set("[{(", open).set("]})", close).set("'", quote).set("#/", comment);
    }

    [[nodiscard]] Class of(char c) const { return classes_[static_cast<unsigned char>(c)]; }

    Syntax& set(std::string_view characters, Class kind) {
        for (const char c : characters) {
            classes_[static_cast<unsigned char>(c)] = kind;
        }
        return *this;
    }

private:
    std::array<Class, 256> classes_{};
};

/// The one tokenizer behind every spelling of a grid or a list of points.
class Tokenizer {
public:
    Tokenizer(std::string_view text, const Syntax& syntax)
        : at_(text.data()), end_(text.data() + text.size()), syntax_(&syntax) {}

    Token next() {
        for (; at_ != end_; ++at_) {
            const char* first = at_;
            const Syntax::Class kind = syntax_->of(*at_);
            if (kind == Syntax::ordinary) {
                do {
                    ++at_;
                } while (at_ != end_ && syntax_->of(*at_) == Syntax::ordinary);
                return {Token::word, {first, at_}};
            }
            if (kind == Syntax::separator) {
                return {Token::separator, {first, ++at_}};
            }
            if (kind != Syntax::blank) {
                return unusual(kind);
            }
        }
        return {Token::end, {end_, end_}};
    }

    [[nodiscard]] Token peek() const { return Tokenizer(*this).next(); }

    /// Just after the last token taken.
    [[nodiscard]] const char* position() const { return at_; }

private:
    Token unusual(Syntax::Class kind);
    void skip_comments();

    const char* at_;
    const char* end_;
    const Syntax* syntax_;
};

/// In Python or C.
bool begins_comment(std::string_view code);

} // namespace gridpath
