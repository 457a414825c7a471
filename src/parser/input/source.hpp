#pragma once

#include "base/big_vector.hpp"
#include "base/error.hpp"

#include <filesystem>
#include <optional>
#include <string_view>

namespace gridpath {

namespace fs = std::filesystem;

inline constexpr std::size_t max_file_bytes = std::size_t{1} << 32;
/// For brackets in a literal and for Tiled's groups.
inline constexpr int max_nesting = 64;

/// An open file, or standard input for the path `-`.
class InputFile {
public:
    explicit InputFile(const fs::path& path);
    InputFile(const InputFile&) = delete;
    InputFile& operator=(const InputFile&) = delete;
    ~InputFile();

    [[nodiscard]] const std::string& name() const { return name_; }
    /// Empty for a pipe or a terminal.
    [[nodiscard]] std::optional<std::size_t> size() const { return size_; }

    /// Waits for some bytes. Returns 0 at the end.
    std::size_t read(char* buffer, std::size_t capacity);

    /// Has this process opened the file at `path` for reading, under any name?
    static bool was_opened(const fs::path& path);

private:
    std::string name_;
    int descriptor_;
    std::optional<std::size_t> size_;
};

/// Throws, naming the format, if `bytes` begin as a well-known binary file does.
void refuse_known_binary(std::string_view bytes, const Location& where);
/// Throws, pointing into `text` as if it began at `where`, unless it is UTF-8 without NULs.
void require_text(std::string_view text, const Location& where);
std::string_view without_byte_order_mark(std::string_view text);

/// A whole input in memory.
class Source {
public:
    explicit Source(const fs::path& path);
    /// As if `bytes` had been read from `path`.
    Source(const fs::path& path, std::string_view bytes);

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] std::string_view bytes() const { return {bytes_.data(), bytes_.size()}; }
    /// Throws unless it is UTF-8. Has no byte-order mark.
    [[nodiscard]] std::string_view text() const;

    /// `place` points into bytes().
    [[nodiscard]] Location locate(const char* place) const;
    /// A file that this one names.
    [[nodiscard]] fs::path beside(std::string_view relative) const;

private:
    std::string name_;
    fs::path folder_;
    BigVector<char> bytes_;
    mutable bool is_text_ = false;
};

} // namespace gridpath
