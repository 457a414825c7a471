#include "parser/text/pasted_code.hpp"

#include "base/strings.hpp"
#include "parser/text/statements.hpp"

#include <algorithm>
#include <cmath>

namespace gridpath {
namespace {

using Tokens = std::span<const std::string_view>;

constexpr std::string_view containers =
    "array asarray asanyarray matrix mat tensor Tensor as_tensor constant DataFrame Grid list tuple print return";
constexpr std::string_view mutating_methods = "append extend insert pop remove reverse sort clear fill put resize "
                                              "itemset push push_back pop_back shift unshift splice erase swap forEach";
constexpr std::string_view mutating_functions =
    "reverse sort fill swap shuffle fill_diagonal place put putmask copyto memset memcpy rotate";
constexpr std::string_view assignments = "= := += -= *= /= //= **= %= &= |= ^= ++ --";

std::string_view text_of(Tokens tokens) { return {tokens.front().data(), tokens.back().data() + tokens.back().size()}; }

/// The tokens after the bracket that closes the first one.
Tokens after_brackets(Tokens tokens) {
    int depth = 0;
    do {
        depth += depth_change(tokens.front());
        tokens = tokens.subspan(1);
    } while (depth > 0 && !tokens.empty());
    return tokens;
}

class CodeReview {
public:
    CodeReview(const Sheet& sheet, const Source& source) : sheet_(sheet), source_(source) {}

    /// `statement[place]` is the literal.
    void review_definition(Tokens statement, std::size_t place) {
        std::size_t value = 0;
        int depth = 0;
        for (std::size_t index = 0; index < place; ++index) {
            depth += depth_change(statement[index]);
            if (depth == 0 && is_among(statement[index], "= : :=")) {
                value = index + 1;
            }
        }
        review_declaration(statement.first(value == 0 ? place : value - 1));
        review_prefix(statement.subspan(value, place - value));
        review_suffix(statement.subspan(place + 1));
    }

    /// Refuses a statement after the literal if it writes to the grid, under any name that the grid has been given.
    void review_later(Tokens statement) {
        for (std::size_t index = 0; index < statement.size(); ++index) {
            if (std::ranges::find(names_, statement[index]) == names_.end()) {
                continue;
            }
            Tokens rest = statement.subspan(index + 1);
            std::string_view member;
            while (rest.size() > 1 && (rest[0] == "[" || rest[0] == ".")) {
                member = rest[0] == "." ? rest[1] : "";
                rest = rest[0] == "." ? rest.subspan(2) : after_brackets(rest);
            }
            const std::string_view before = index > 0 ? statement[index - 1] : "";
            const bool is_keyword_argument = is_among(before, "( ,") && rest.size() + index + 1 == statement.size();
            const bool is_assigned = !rest.empty() && is_among(rest[0], assignments) && !is_keyword_argument;
            const bool is_swapped = index == 0 && !rest.empty() && rest[0] == "," && std::ranges::count(rest, "=") > 0;
            const bool is_passed_to_mutator =
                index > 1 && before == "(" && is_among(statement[index - 2], mutating_functions);
            const bool is_pointed_to = index > 1 && before == "&" && is_among(statement[index - 2], "= (");
            if (is_assigned || is_swapped || is_passed_to_mutator || is_pointed_to || is_among(before, "del ++ --") ||
                is_among(member, mutating_methods) || member.ends_with('_')) {
                refuse(statement);
            }
            if (index > 1 && is_among(before, "= in of :") && is_name(statement[index - 2]) &&
                (rest.empty() || is_among(rest[0], ": )"))) {
                names_.push_back(statement[index - 2]);
            }
        }
    }

private:
    [[noreturn]] void refuse(Tokens code) const {
        throw InputError(source_.locate(code.front().data()),
                         "{} may change the grid, and code is not run; print the result and paste that",
                         in_quotes(text_of(code)));
    }

    /// Learns the grid's name. C fills an array up to its declared size, so that must be the size of the rows.
    void review_declaration(Tokens tokens) {
        std::vector<double> sizes;
        std::string_view name;
        for (Tokens rest = tokens; !rest.empty() && rest[0] != ":"; rest = after_brackets(rest)) {
            if (rest.size() > 1 && rest[0] == "[") {
                sizes.push_back(parse_number(rest[1]).value_or(0));
            } else if (rest[0] == "=") {
                names_.push_back(name);
            } else if (is_name(rest[0])) {
                name = rest[0];
            }
        }
        names_.push_back(name);
        const auto differs = [](double declared, int actual) { return declared != 0 && declared != actual; };
        if (sizes.size() == 2 &&
            (differs(sizes[0], sheet_.height) || (!sheet_.packed && differs(sizes[1], sheet_.width)))) {
            throw InputError(source_.locate(tokens.front().data()),
                             "{} declares another size than the {} rows of {} given", in_quotes(text_of(tokens)),
                             sheet_.height, sheet_.width);
        }
    }

    void review_prefix(Tokens tokens) const {
        for (std::size_t index = 0; index < tokens.size(); ++index) {
            const bool is_call = is_name(tokens[index]) && index + 1 < tokens.size() && tokens[index + 1] == "(";
            const bool is_constructor =
                is_call && (index > 0 && (is_name(tokens[index - 1]) || tokens[index - 1] == ">"));
            if (is_among(tokens[index], "- ~ * / // + % ^ | not for if == != <= >= += -= *= /= &= |= ^=") ||
                (is_call && !is_constructor && !is_among(tokens[index], containers))) {
                refuse(tokens);
            }
        }
    }

    void review_suffix(Tokens rest) const {
        while (!rest.empty()) {
            if (is_among(rest[0], ") ] } as const")) {
                rest = rest.subspan(1);
            } else if (rest[0] == ",") {
                rest = review_argument(rest.subspan(1));
            } else if (rest.size() > 2 && rest[0] == "." && is_among(rest[1], "astype tolist copy") && rest[2] == "(") {
                const Tokens after = after_brackets(rest.subspan(2));
                review_type(rest.first(rest.size() - after.size()));
                rest = after;
            } else {
                refuse(rest);
            }
        }
    }

    /// Returns what follows the argument.
    [[nodiscard]] Tokens review_argument(Tokens tokens) const {
        Tokens rest = tokens;
        while (!rest.empty() && rest[0] != "," && depth_change(rest[0]) >= 0) {
            rest = after_brackets(rest);
        }
        review_type(tokens.first(tokens.size() - rest.size()));
        return rest;
    }

    /// Refuses a conversion that would not keep every number.
    void review_type(Tokens tokens) const {
        for (const std::string_view token : tokens) {
            const std::string_view type = trim(token, "'\"");
            const bool is_flag = type.starts_with("bool");
            if (!is_flag && !type.starts_with("int") && !type.starts_with("uint") && type != "long") {
                continue;
            }
            const double least = is_flag || type.starts_with('u') ? 0 : -HUGE_VAL;
            const double most = is_flag ? 1 : type == "uint8" ? 255 : type == "int8" ? 127 : HUGE_VAL;
            for (const Code code : sheet_.codes) {
                const double number = sheet_.number(code).value_or(0);
                if (number != std::floor(number) || number < least || number > most) {
                    refuse(tokens);
                }
            }
        }
    }

    const Sheet& sheet_;
    const Source& source_;
    std::vector<std::string_view> names_;
};

} // namespace

void review_pasted_code(Sheet& sheet, const Source& source, std::string_view literal) {
    constexpr std::size_t most_code_bytes = 1 << 20;
    if (source.text().size() - literal.size() > most_code_bytes) {
        throw InputError("there is more than the limit of {} bytes of code around the grid", most_code_bytes);
    }
    CodeReview review(sheet, source);
    bool is_defined = false;
    std::vector<std::string> unused;
    for (const Statement& statement : split_statements(source.text(), literal)) {
        const auto place = std::ranges::find(statement, literal.data(), &std::string_view::data);
        if (place != statement.end()) {
            review.review_definition(statement, place - statement.begin());
            is_defined = true;
            continue;
        }
        if (is_defined) {
            review.review_later(statement);
        }
        const bool is_fence = statement[0].data() > source.text().data() && *std::prev(statement[0].data()) == '`';
        if (!is_among(statement[0], "import from using") && !is_fence && text_of(statement).size() > 1) {
            unused.push_back(in_quotes(text_of(statement)));
        }
    }
    if (!unused.empty()) {
        sheet.reading.notes.push_back("only the grid is read, and not " + join_some(unused, 4));
    }
}

} // namespace gridpath
