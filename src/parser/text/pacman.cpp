#include "parser/text/pacman.hpp"

#include "base/strings.hpp"
#include "parser/interpret.hpp"
#include "parser/text/packed_rows.hpp"

namespace gridpath {

MapData read_pacman(const Source& source, const ReadOptions& options) {
    Lines rows = drawn_lines(source.text());
    std::erase(rows, "");
    std::ranges::transform(rows, rows.begin(), [](std::string_view row) { return trim(row); });
    Sheet sheet;
    sheet.reading.format = "Pacman layout";
    copy_characters(sheet, source, rows, false);
    Interpreter interpreter(std::move(sheet), options);
    interpreter.settle([&](Code code) -> std::optional<Meaning> {
        constexpr auto roles = std::to_array<std::pair<std::string_view, Role>>(
            {{"%", Role::wall}, {"P", Role::start}, {".", Role::visit}, {" oG1234", Role::open}});
        for (const auto& [symbols, role] : roles) {
            if (contains(symbols, interpreter.sheet().text(code))) {
                return Meaning{role};
            }
        }
        return std::nullopt;
    });
    interpreter.refuse_unsettled(source, [](Code /*code*/) { return true; });
    return interpreter.finish("");
}

} // namespace gridpath
