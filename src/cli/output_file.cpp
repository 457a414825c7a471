#include "cli/output_file.hpp"

#include "cli/console.hpp"
#include "parser/words.hpp"

#include <unistd.h>

#include <cstdio>
#include <memory>

namespace gridpath {
namespace {

[[noreturn]] void refuse(const fs::path& path, const std::error_code& error = {errno, std::generic_category()}) {
    throw Error(Location{path.string()}, "cannot write: {}", error.message());
}

/// Errors name `shown`.
void write_through(const fs::path& path, const char* mode, std::string_view bytes, const fs::path& shown) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), mode), std::fclose);
    if (!file) {
        refuse(shown);
    }
    write_all(fileno(file.get()), bytes, shown.string());
    if (fsync(fileno(file.get())) != 0 && errno != EINVAL) {
        refuse(shown);
    }
}

} // namespace

void replace_file(const fs::path& path, std::string_view bytes) {
    std::error_code error;
    const fs::file_status old = fs::status(path, error);
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        write_through(path, "w", bytes, path); // a device or a pipe cannot be replaced
        return;
    }
    const fs::path target = fs::exists(old) ? fs::canonical(path) : path;
    const fs::path draft =
        target.parent_path() /
        fmt::format(".gridpath-{}-{}.tmp", getpid(), std::chrono::steady_clock::now().time_since_epoch().count());
    try {
        write_through(draft, "wx", bytes, path);
        if (fs::exists(old)) {
            fs::permissions(draft, old.permissions(), error);
        }
        if (fs::rename(draft, target, error); error) {
            refuse(path, error);
        }
    } catch (const Error&) {
        fs::remove(draft, error);
        throw;
    }
}

void write_output(const fs::path& path, std::string_view bytes) {
    if (path == "-") {
        print(bytes);
    } else if (InputFile::was_opened(path)) {
        throw Error(Location{path.string()},
                    "this is one of the inputs, and will not be overwritten; choose another name");
    } else {
        replace_file(path, bytes);
    }
}

bool is_same_file(const fs::path& one, const fs::path& other) {
    std::error_code ignored;
    return fs::equivalent(one, other, ignored) ||
           fs::absolute(one).lexically_normal() == fs::absolute(other).lexically_normal();
}

std::optional<ImageFile> ImageFile::of(const Arguments& arguments) {
    return arguments.parsed("image", [](std::string_view name) {
        ImageFile file;
        file.path_ = name;
        file.is_svg_ = lower(name).ends_with(".svg");
        return file.is_svg_ || lower(name).ends_with(".png")
                   ? file
                   : throw Error("{} must end in .svg or .png", in_quotes(name));
    });
}

} // namespace gridpath
