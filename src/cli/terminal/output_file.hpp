#pragma once

#include "cli/options/command.hpp"
#include "parser/input/source.hpp"
#include "printer/picture/picture.hpp"

namespace gridpath {

/// Is this a pipe, a device, or a name for one of this process's open files? Those are written to, never replaced.
bool is_stream(const fs::path& path);

/// Puts `bytes` in the file at `path` all at once: an interruption leaves what was there before, and nothing else.
void replace_file(const fs::path& path, std::string_view bytes);

/// As replace_file(), but refuses a file that this run has read.
void write_output(const fs::path& path, std::string_view bytes);

/// Keeps other gridpath processes from locking the same file, until it is destroyed. It leaves no file behind.
class FileLock {
public:
    explicit FileLock(const fs::path& path);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

private:
    /// The folder, since the file itself is replaced and may not exist yet.
    int descriptor_;
};

/// Would writing to one of these change the other?
bool is_same_file(const fs::path& one, const fs::path& other);

/// The file that `--image` or `--plot` names.
class ImageFile {
public:
    /// Empty without the option. Throws unless the name ends in .svg or .png.
    static std::optional<ImageFile> of(const Arguments& arguments, std::string_view option = "image");

    void write(const Picture& picture) const { write_output(path_, is_svg_ ? to_svg(picture) : to_png(picture)); }

private:
    fs::path path_;
    bool is_svg_ = false;
};

} // namespace gridpath
