#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace gridpath {

/// The fields of one record of a table, as RFC 4180 has them, without the blanks around each.
class Fields {
public:
    struct Field {
        std::string_view text;
        /// In the record.
        std::size_t offset;
    };

    /// A space as `separator` means any run of blanks, and then `#` or `//` begins a comment. Empty fields at the end
    /// are dropped. Returns false if the record ends inside quotes. The fields point into `record`, or into this.
    bool split(std::string_view record, char separator);
    /// Drops the empty fields at the start or, with `everywhere`, all of them.
    void drop_empty(bool everywhere);

    [[nodiscard]] const std::vector<Field>& all() const { return fields_; }
    [[nodiscard]] std::size_t size() const { return fields_.size(); }
    /// Empty past the last field.
    [[nodiscard]] std::string_view operator[](std::size_t index) const {
        return index < fields_.size() ? fields_[index].text : std::string_view();
    }

private:
    std::string_view unescaped(std::string_view quoted);

    std::vector<Field> fields_;
    std::deque<std::string> unescaped_;
};

/// The separators that could part `record`, likeliest first. Spaces part it only if nothing else does.
std::string separators_in(std::string_view record);
std::string_view without_comment(std::string_view field);
/// With a decimal point or a decimal comma.
bool is_number(std::string_view field);

} // namespace gridpath
