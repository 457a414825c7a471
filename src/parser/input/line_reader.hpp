#pragma once

#include "parser/input/source.hpp"

namespace gridpath {

inline constexpr std::size_t max_line_bytes = 1 << 16;

/// Reads a file or a pipe a line at a time, in constant memory.
class LineReader {
public:
    explicit LineReader(const fs::path& path) : file_(path), buffer_(max_line_bytes) {}

    enum class Outcome : std::uint8_t { ready, would_wait, end };

    /// `line` lasts until the next call. Unless `may_wait`, takes from a pipe only what has arrived.
    Outcome next(std::string_view& line, bool may_wait);

    [[nodiscard]] const std::string& name() const { return file_.name(); }
    /// Of the latest line, from 1.
    [[nodiscard]] std::size_t line_number() const { return line_number_; }
    /// How much of a regular file has been read, from 0 to 1. Empty for a pipe.
    [[nodiscard]] std::optional<double> share_read() const;

private:
    void refill();

    InputFile file_;
    std::vector<char> buffer_;
    std::string_view unread_;
    std::size_t bytes_read_ = 0;
    bool at_end_ = false;
    bool after_carriage_return_ = false;
    std::size_t line_number_ = 0;
};

} // namespace gridpath
