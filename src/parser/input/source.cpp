#include "parser/input/source.hpp"

#include "base/strings.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utf8.h>

#include <algorithm>
#include <mutex>
#include <numeric>
#include <set>

namespace gridpath {
namespace {

/// Every regular file that was opened, so that no output replaces one.
class OpenedFiles {
public:
    static OpenedFiles& instance() {
        static OpenedFiles files;
        return files;
    }

    void add(const struct stat& status) {
        const std::scoped_lock lock(mutex_);
        identities_.emplace(status.st_dev, status.st_ino);
    }

    bool has(const struct stat& status) {
        const std::scoped_lock lock(mutex_);
        return identities_.contains({status.st_dev, status.st_ino});
    }

private:
    std::mutex mutex_;
    std::set<std::pair<dev_t, ino_t>> identities_;
};

Location advance(Location where, std::string_view passed) {
    while (true) {
        const std::size_t before = passed.size();
        const std::string_view line = take_line(passed);
        if (line.size() == before) {
            where.column = 1 + std::ranges::count_if(line, [](char c) { return (c & 0xC0) != 0x80; });
            return where;
        }
        ++where.line;
    }
}

} // namespace

InputFile::InputFile(const fs::path& path)
    : name_(path == "-" ? "<stdin>" : path.string()),
      descriptor_(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
    struct stat status {};
    if (descriptor_ < 0 || fstat(descriptor_, &status) != 0) {
        throw InputError(Location{name_}, "cannot open: {}", std::generic_category().message(errno));
    }
    if (S_ISREG(status.st_mode)) {
        size_ = status.st_size;
        OpenedFiles::instance().add(status);
    }
}

InputFile::~InputFile() { close(descriptor_); }

std::size_t InputFile::read(char* buffer, std::size_t capacity) {
    while (true) {
        if (const ssize_t count = ::read(descriptor_, buffer, capacity); count >= 0) {
            return count;
        }
        if (errno != EINTR) {
            throw InputError(Location{name_}, "cannot read: {}", std::generic_category().message(errno));
        }
    }
}

bool InputFile::was_opened(const fs::path& path) {
    struct stat status {};
    return stat(path.c_str(), &status) == 0 && OpenedFiles::instance().has(status);
}

void require_text(std::string_view text, const Location& where) {
    // The top bit is set by any byte that is NUL or not ASCII. Most files have none, and this pass is the quick one.
    const auto unusual = [](std::uint8_t seen, char c) { return static_cast<std::uint8_t>(seen | c | (c - 1)); };
    if (std::accumulate(text.begin(), text.end(), std::uint8_t{0}, unusual) < 128) {
        return;
    }
    const std::size_t valid = utf8::find_invalid(text.begin(), text.end()) - text.begin();
    if (const std::size_t bad = std::min(valid, text.find('\0')); bad < text.size()) {
        refuse_known_binary(text, where);
        const bool wide = text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF");
        const std::string_view what = wide          ? "UTF-16, not UTF-8 text"
                                      : bad < valid ? "binary data, not text"
                                                    : "not UTF-8 text";
        throw InputError(advance(where, text.substr(0, bad)), "this is {}; save it as UTF-8", what);
    }
}

std::string_view without_byte_order_mark(std::string_view text) {
    return text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

Source::Source(const fs::path& path) : folder_(path.parent_path()) {
    InputFile file(path);
    name_ = file.name();
    with_location({name_}, [&] {
        std::size_t used = 0;
        for (std::size_t wanted = file.size().value_or(1 << 16) + 1; used == bytes_.size();
             wanted = std::min(2 * used, max_file_bytes + 1)) {
            if (std::max(used, wanted - 1) > max_file_bytes) {
                throw InputError("larger than the limit of {} bytes", max_file_bytes);
            }
            bytes_.resize(wanted);
            for (std::size_t count = 1; count != 0 && used < wanted; used += count) {
                count = file.read(&bytes_[used], wanted - used);
            }
        }
        bytes_.resize(used);
    });
}

Source::Source(const fs::path& path, std::string_view bytes)
    : name_(path.string()), folder_(path.parent_path()), bytes_(bytes.begin(), bytes.end()) {}

std::string_view Source::text() const {
    const std::string_view text = without_byte_order_mark(bytes());
    if (!is_text_) {
        require_text(text, {name_, 1});
        is_text_ = true;
    }
    return text;
}

Location Source::locate(const char* place) const {
    return advance({name_, 1}, without_byte_order_mark(bytes().substr(0, place - bytes_.data())));
}

fs::path Source::beside(std::string_view relative) const {
    const fs::path path = folder_ / relative;
    return path == "-" ? "./-" : path;
}

} // namespace gridpath
