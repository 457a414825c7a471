#include "cli/terminal/animation.hpp"

#include "cli/terminal/console.hpp"
#include "printer/text/overlay.hpp"

#include <unistd.h>

#include <csignal>
#include <thread>

namespace gridpath {
namespace {

/// The terminal's second screen, with the cursor hidden, for as long as this lives.
class Stage {
public:
    Stage() {
        for (const int signal : signals) {
            std::signal(signal, interrupt);
        }
        print("\033[?1049h\033[?25l");
    }

    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;

    ~Stage() {
        leave();
        for (const int signal : signals) {
            std::signal(signal, SIG_DFL);
        }
    }

private:
    static constexpr std::array signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};

    static void leave() {
        constexpr std::string_view restore = "\033[0m\033[?25h\033[?1049l";
        [[maybe_unused]] const ssize_t written = write(STDOUT_FILENO, restore.data(), restore.size());
    }

    static void interrupt(int signal) {
        leave();
        std::signal(signal, SIG_DFL);
        std::raise(signal);
    }
};

} // namespace

void animate(const Answer& answer, const Screen& screen) {
    constexpr std::size_t most_frames = 120;
    const std::vector<SearchEvent>& events = answer.log->events();
    const std::size_t events_per_frame = std::max<std::size_t>(2, events.size() / most_frames);
    SearchLog replay(answer.context.walkable, false);
    Scene scene{answer.context.map.grid, answer.context.walkable, &replay};
    scene.mark_ends(answer.query);
    scene.focus = answer.line.waypoints();
    Screen fitted = screen;
    fitted.full = false;

    const Stage stage;
    std::size_t expanded = 0;
    const auto show = [&](int milliseconds) {
        std::string frame = "\033[H";
        const Overlay overlay(scene, fitted);
        for (const std::string& line : overlay.lines()) {
            frame += line + '\n';
        }
        print(frame + fmt::format("\n{}: {} expanded\033[J", answer.algorithm->name, grouped(expanded)));
        std::this_thread::sleep_for(std::chrono::milliseconds(milliseconds));
    };
    for (std::size_t index = 0; index < events.size(); ++index) {
        replay.note(events[index]);
        expanded += static_cast<std::size_t>(events[index].state == CellState::closed);
        if (index % events_per_frame == 0) {
            show(40);
        }
    }
    scene.route = answer.line;
    show(700);
}

} // namespace gridpath
