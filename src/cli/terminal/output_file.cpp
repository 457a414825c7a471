#include "cli/terminal/output_file.hpp"

#include "base/strings.hpp"
#include "cli/terminal/console.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <memory>

namespace gridpath {
namespace {

[[noreturn]] void refuse(const fs::path& path, const std::error_code& error = {errno, std::generic_category()}) {
    throw InputError(Location{path.string()}, "cannot write: {}", error.message());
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

/// Where the links from `path` lead, whether or not a file is there. They are not followed out of /proc or /dev/fd.
fs::path link_target(fs::path path) {
    constexpr int most_links = 40;
    std::error_code error;
    for (int links = 0; links < most_links; ++links) {
        path = fs::weakly_canonical(fs::absolute(path).parent_path(), error) / path.filename();
        if (!fs::is_symlink(path, error) || path.string().starts_with("/proc/") || path.parent_path() == "/dev/fd") {
            return path;
        }
        path = path.parent_path() / fs::read_symlink(path, error);
    }
    refuse(path, std::make_error_code(std::errc::too_many_symbolic_link_levels));
}

/// The open descriptor that `path` stands for: by a name such as /dev/stdout, or as the file that output goes to.
std::optional<int> own_descriptor(const fs::path& path) {
    const fs::path target = link_target(path);
    if (target.parent_path() == fmt::format("/proc/{}/fd", getpid()) || target.parent_path() == "/dev/fd") {
        return static_cast<int>(integer_in(target.filename().string(), 0, INT32_MAX));
    }
    struct stat named {};
    for (const int descriptor : {STDOUT_FILENO, STDERR_FILENO}) {
        struct stat open {};
        if (stat(path.c_str(), &named) == 0 && fstat(descriptor, &open) == 0 && named.st_dev == open.st_dev &&
            named.st_ino == open.st_ino) {
            return descriptor;
        }
    }
    return std::nullopt;
}

/// Signals wait while this lives.
class SignalsHeld {
public:
    SignalsHeld() {
        sigset_t all;
        sigfillset(&all);
        pthread_sigmask(SIG_BLOCK, &all, &before_);
    }
    SignalsHeld(const SignalsHeld&) = delete;
    SignalsHeld& operator=(const SignalsHeld&) = delete;
    ~SignalsHeld() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

private:
    sigset_t before_{};
};

} // namespace

bool is_stream(const fs::path& path) {
    std::error_code ignored;
    return own_descriptor(path) || fs::is_other(path, ignored);
}

void replace_file(const fs::path& path, std::string_view bytes) {
    if (const std::optional<int> descriptor = own_descriptor(path)) {
        write_all(*descriptor, bytes, path.string());
        return;
    }
    std::error_code error;
    const fs::file_status old = fs::status(path, error);
    const fs::path target = link_target(path);
    if ((fs::exists(old) && !fs::is_regular_file(old)) || target.string().starts_with("/proc/")) {
        write_through(path, "a", bytes, path);
        return;
    }
    if (fs::exists(old) && access(path.c_str(), W_OK) != 0) {
        refuse(path);
    }
    const SignalsHeld until_the_draft_is_gone;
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
    } catch (...) {
        fs::remove(draft, error);
        throw;
    }
}

void write_output(const fs::path& path, std::string_view bytes) {
    if (path == "-") {
        print(bytes);
    } else if (InputFile::was_opened(path)) {
        throw InputError(Location{path.string()},
                         "this is one of the inputs, and will not be overwritten; choose another name");
    } else {
        replace_file(path, bytes);
    }
}

FileLock::FileLock(const fs::path& path)
    : descriptor_(open(link_target(path).parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
    if (descriptor_ < 0) {
        refuse(path);
    }
    // A file system that has no locks for folders, such as NFS, goes without.
    while (flock(descriptor_, LOCK_EX) != 0 && errno == EINTR) {
    }
}

FileLock::~FileLock() { close(descriptor_); }

bool is_same_file(const fs::path& one, const fs::path& other) {
    std::error_code ignored;
    return fs::equivalent(one, other, ignored) ||
           fs::absolute(one).lexically_normal() == fs::absolute(other).lexically_normal();
}

std::optional<ImageFile> ImageFile::of(const Arguments& arguments, std::string_view option) {
    return arguments.parsed(option, [](std::string_view name) {
        ImageFile file;
        file.path_ = name;
        file.is_svg_ = lower(name).ends_with(".svg");
        if (!file.is_svg_ && !lower(name).ends_with(".png")) {
            throw InputError("{} must end in .svg or .png", in_quotes(name));
        }
        return file;
    });
}

} // namespace gridpath
