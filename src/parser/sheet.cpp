#include "parser/sheet.hpp"

#include "base/strings.hpp"
#include "grid/layout.hpp"

#include <algorithm>
#include <bit>

namespace gridpath {

std::optional<double> cell_number(std::string_view token) {
    if ((token.size() == 4 || token.size() == 5) && is_letter(token[0])) {
        if (const std::string word = lower(token); word == "true" || word == "false") {
            return word == "true" ? 1 : 0;
        }
    }
    return parse_number(token);
}

Code Sheet::code_of_long(std::string_view token) {
    if (token.empty()) {
        return ' ';
    }
    if (const std::optional<double> value = cell_number(token)) {
        return code_of(*value);
    }
    const auto index = static_cast<Code>(std::ranges::find(words_, token) - words_.begin());
    if (first_word + index == first_number) {
        throw InputError("more than {} different symbols; is this a map?", words_.size());
    }
    if (index == words_.size()) {
        words_.emplace_back(token);
    }
    return first_word + index;
}

Code Sheet::code_of(double number) {
    if (number >= 0 && number <= 9 && number == static_cast<int>(number)) {
        return '0' + static_cast<Code>(number);
    }
    // In a map of measured values few repeat, and looking for them would cost more than it saves.
    constexpr std::size_t most_remembered = 1 << 12;
    const auto bits = std::bit_cast<std::uint64_t>(number);
    if (const auto known = code_by_bits_.find(bits); known != code_by_bits_.end()) {
        return known->second;
    }
    return code_by_bits_.size() < most_remembered ? code_by_bits_[bits] = add_number(number) : add_number(number);
}

Code Sheet::add_number(double number) {
    numbers_.push_back(number);
    return static_cast<Code>(code_count() - 1);
}

std::optional<double> Sheet::number(Code code) const {
    if (code >= first_number) {
        return numbers_[code - first_number];
    }
    return code >= '0' && code <= '9' ? std::optional<double>(code - '0') : std::nullopt;
}

std::string Sheet::text(Code code) const {
    if (code >= first_number) {
        return fmt::format("{}", numbers_[code - first_number]);
    }
    return code >= first_word ? words_[code - first_word] : std::string(1, static_cast<char>(code));
}

void Sheet::resize(std::int64_t columns, std::int64_t rows) {
    require_allowed_size(columns, rows);
    width = static_cast<int>(columns);
    height = static_cast<int>(rows);
    codes.resize(static_cast<std::size_t>(columns * rows));
}

} // namespace gridpath
