#include "cli/terminal/console.hpp"

#include "printer/escape.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

namespace gridpath {
namespace {

std::string_view environment(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

/// False on failure, with errno set.
bool try_write(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = write(descriptor, bytes.data(), bytes.size());
        if (count >= 0) {
            bytes.remove_prefix(count);
        } else if (errno == EAGAIN) {
            pollfd waiting{descriptor, POLLOUT, 0};
            poll(&waiting, 1, -1);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

} // namespace

void write_all(int descriptor, std::string_view bytes, const std::string& name) {
    if (!try_write(descriptor, bytes)) {
        throw InputError(Location{name}, "cannot write: {}", std::generic_category().message(errno));
    }
}

void print(std::string_view text) { write_all(STDOUT_FILENO, text, "standard output"); }
void print_error(std::string_view text) { try_write(STDERR_FILENO, text); }
void tell(std::string_view message) { print_error("gridpath: " + printable_lines(message) + '\n'); }

std::string advice_on(const Error& error) {
    return error.cause() == Error::Cause::memory_budget ? "; raise --memory" : "";
}

bool output_is_terminal() { return isatty(STDOUT_FILENO) != 0; }

Screen screen_for(const Arguments& arguments, Format format) {
    enum class When : std::uint8_t { automatic, always, never };
    constexpr std::array<std::string_view, 3> when_names{"auto", "always", "never"};
    const auto when = static_cast<When>(arguments.index("color", when_names));
    Screen screen;
    if (format != Format::text) {
        arguments.disregard("color");
        return screen;
    }
    screen.full = arguments.has("full");
    screen.colour = when == When::always || (when == When::automatic && output_is_terminal() &&
                                             environment("NO_COLOR").empty() && environment("TERM") != "dumb");
    // Colour in a pipe is on its way to a pager, on the terminal that messages go to.
    const int terminal = screen.colour && !output_is_terminal() ? STDERR_FILENO : STDOUT_FILENO;
    if (winsize size{}; ioctl(terminal, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) {
        constexpr int report_rows = 12;
        screen.columns = std::max<int>(size.ws_col, 20);
        screen.rows = std::max(size.ws_row - report_rows, 20);
    }
    return screen;
}

Progress::Progress() : enabled_(isatty(STDERR_FILENO) != 0 && environment("TERM") != "dumb") {}

void Progress::show(double share, std::string_view label) {
    if (!enabled_ || watch_.nanos() < due_) {
        return;
    }
    constexpr int width = 24;
    due_ = watch_.nanos() + 100'000'000;
    shown_ = true;
    share = std::clamp(share, 0.0, 1.0);
    print_error(fmt::format("\r[{:<{}}] {:3.0f}% {}\033[K", std::string(static_cast<std::size_t>(share * width), '#'),
                            width, 100 * share,
                            printable(label.substr(label.size() - std::min<std::size_t>(label.size(), 40)))));
}

void Progress::clear() {
    if (shown_) {
        print_error("\r\033[K");
        shown_ = false;
    }
}

} // namespace gridpath
