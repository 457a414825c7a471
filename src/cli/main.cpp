#include "base/strings.hpp"
#include "base/thread_pool.hpp"
#include "cli/inputs/notes.hpp"
#include "cli/options/help.hpp"
#include "cli/options/parse_arguments.hpp"
#include "cli/terminal/console.hpp"

#include <pthread.h>
#include <sched.h>

#include <algorithm>
#include <csignal>

namespace gridpath {
namespace {

const Command* command_named(std::string_view name) {
    const auto found = std::ranges::find(all_commands(), name, &Command::name);
    return found == all_commands().end() ? nullptr : &*found;
}

Exit dispatch(std::vector<std::string> words) {
    if (words.empty()) {
        print_error(general_help());
        return Exit::bad_input;
    }
    const std::string first = words.front();
    if (first == "--version" || first == "-V") {
        print("gridpath " GRIDPATH_VERSION "\n");
        return Exit::success;
    }
    if (first == "--help" || first == "-h" || first == "help") {
        const Command* topic = command_named(words.back());
        print(topic == nullptr ? general_help() : command_help(*topic));
        return Exit::success;
    }
    const Command* command = command_named(first);
    if (command != nullptr) {
        words.erase(words.begin());
    } else if (std::error_code ignored; std::ranges::all_of(first, is_letter) && !fs::exists(first, ignored)) {
        throw InputError("{} is neither a command nor a file; see 'gridpath --help'", in_quotes(first));
    } else {
        command = command_named("solve");
    }
    const std::optional<Arguments> arguments = parse_arguments(*command, std::move(words));
    if (!arguments) {
        print(command_help(*command));
        return Exit::success;
    }
    Notes notes;
    try {
        const Exit exit = command->run(*arguments, notes);
        notes.tell_new();
        notes.tell_unused(*command, *arguments);
        return exit;
    } catch (const std::bad_alloc&) {
        throw InputError(Location{join(arguments->operands)}, "out of memory");
    } catch (const Error&) {
        notes.tell_new(); // how an input was read may be the cause
        throw;
    }
}

/// A new thread may wait for milliseconds behind its maker, which is all of a short batch. Barring it from this core
/// for a moment moves it to another.
void move_off_this_core([[maybe_unused]] std::thread& helper) {
#ifdef __linux__
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        cpu_set_t others = allowed;
        CPU_CLR(sched_getcpu(), &others);
        pthread_setaffinity_np(helper.native_handle(), sizeof others, &others);
        pthread_setaffinity_np(helper.native_handle(), sizeof allowed, &allowed);
    }
#endif
}

constexpr std::string_view out_of_memory = "gridpath: out of memory\n";

[[noreturn]] void end_abruptly() {
    if (errno == ENOMEM) {
        print_error(out_of_memory);
        std::_Exit(static_cast<int>(Exit::bad_input));
    }
    std::abort();
}

} // namespace
} // namespace gridpath

int main(int argc, char** argv) {
    // A closed pipe ends the program quietly, even if whoever started it ignores the signal.
    std::signal(SIGPIPE, SIG_DFL);
    // A write past the limit on file size then fails like any other.
    std::signal(SIGXFSZ, SIG_IGN);
    // Some libraries take memory even to free it, where no exception may pass.
    std::set_terminate(gridpath::end_abruptly);
    gridpath::ThreadPool::place_helper = gridpath::move_off_this_core;
    try {
        return static_cast<int>(gridpath::dispatch({argv + 1, argv + argc}));
    } catch (const gridpath::Error& error) {
        gridpath::tell(error.text() + gridpath::advice_on(error));
    } catch (const std::bad_alloc&) {
        gridpath::print_error(gridpath::out_of_memory);
    } catch (const std::exception& error) {
        gridpath::tell(error.what());
    }
    return static_cast<int>(gridpath::Exit::bad_input);
}
