#pragma once

#include "cli/command.hpp"
#include "parser/source.hpp"
#include "printer/picture.hpp"

namespace gridpath {

/// Puts `bytes` in the file at `path` all at once: an interruption leaves what was there before.
void replace_file(const fs::path& path, std::string_view bytes);

/// As replace_file(), but refuses a file that this run has read.
void write_output(const fs::path& path, std::string_view bytes);

/// Would writing to one of these change the other?
bool is_same_file(const fs::path& one, const fs::path& other);

/// The file that `--image` names.
class ImageFile {
public:
    /// Empty without the option. Throws unless the name ends in .svg or .png.
    static std::optional<ImageFile> of(const Arguments& arguments);

    void write(const Picture& picture) const { write_output(path_, is_svg_ ? to_svg(picture) : to_png(picture)); }

private:
    fs::path path_;
    bool is_svg_ = false;
};

} // namespace gridpath
