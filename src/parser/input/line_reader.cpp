#include "parser/input/line_reader.hpp"

#include "base/strings.hpp"

#include <algorithm>

namespace gridpath {

std::optional<double> LineReader::share_read() const {
    if (!file_.size()) {
        return std::nullopt;
    }
    return static_cast<double>(bytes_read_ - unread_.size()) /
           static_cast<double>(std::max<std::size_t>({*file_.size(), bytes_read_, 1}));
}

void LineReader::refill() {
    if (unread_.size() == buffer_.size()) {
        require_text(unread_.substr(0, unread_.find_last_of(" ,;\t")), {name(), line_number_ + 1});
        throw InputError(Location{name(), line_number_ + 1}, "this line is longer than the limit of {} bytes",
                         max_line_bytes);
    }
    std::ranges::copy(unread_, buffer_.begin());
    const std::size_t count = file_.read(&buffer_[unread_.size()], buffer_.size() - unread_.size());
    unread_ = {buffer_.data(), unread_.size() + count};
    bytes_read_ += count;
    at_end_ = count == 0;
    if (after_carriage_return_ && unread_.starts_with('\n')) {
        unread_.remove_prefix(1);
    }
    after_carriage_return_ = false;
}

LineReader::Outcome LineReader::next(std::string_view& line, bool may_wait) {
    while (true) {
        std::string_view rest = unread_;
        line = take_line(rest);
        if (line.size() < unread_.size() || (at_end_ && !line.empty())) {
            after_carriage_return_ = rest.empty() && unread_.back() == '\r';
            unread_ = rest;
            line = ++line_number_ == 1 ? without_byte_order_mark(line) : line;
            return Outcome::ready;
        }
        if (at_end_) {
            return Outcome::end;
        }
        if (!may_wait && !file_.size()) {
            return Outcome::would_wait;
        }
        refill();
    }
}

} // namespace gridpath
