#pragma once

#include "grid/map_data.hpp"
#include "parser/input/source.hpp"

#include <cstdint>
#include <unordered_map>

namespace gridpath {

/// Stands for one symbol of a Sheet. An ASCII character is its own code.
using Code = std::uint32_t;

/// A rectangle of symbols that have no meaning yet: what every reader makes of its file.
class Sheet {
public:
    static constexpr Code first_word = 128;
    static constexpr Code first_number = 256;

    /// The code for a character, a word or a number. Numbers of one value are one symbol however they are spelt.
    Code code_of(std::string_view token) {
        return token.size() == 1 && static_cast<unsigned char>(token[0]) < first_word ? static_cast<Code>(token[0])
                                                                                      : code_of_long(token);
    }
    Code code_of(double number);
    /// Always a new code, one above the last.
    Code add_number(double number);

    [[nodiscard]] std::size_t code_count() const { return first_number + numbers_.size(); }
    [[nodiscard]] std::optional<double> number(Code code) const;
    [[nodiscard]] std::string text(Code code) const;

    /// Makes room for the whole rectangle, or throws if it is past the limit.
    void resize(std::int64_t columns, std::int64_t rows);

    int width = 0;
    int height = 0;
    /// Row after row.
    BigVector<Code> codes;
    /// For a text: where each row begins in its Source.
    std::vector<const char*> row_starts;
    /// Each character was a cell.
    bool packed = false;
    /// What is known so far of how the file was read.
    Reading reading;

private:
    Code code_of_long(std::string_view token);

    std::vector<std::string> words_;
    BigVector<double> numbers_;
    std::unordered_map<std::uint64_t, Code> code_by_bits_;
};

/// A number, or `True` or `False` as 1 or 0.
std::optional<double> cell_number(std::string_view token);

} // namespace gridpath
