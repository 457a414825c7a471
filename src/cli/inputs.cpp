#include "cli/inputs.hpp"

#include "parser/words.hpp"

#include <algorithm>
#include <set>

namespace gridpath {
namespace {

/// Folders also hold notes, tilesets, baselines and code.
bool may_be_input(const fs::path& path) {
    const std::string extension = lower(path.extension().string());
    const std::string stem = lower(path.stem().string());
    if (extension == ".json") {
        const Source source(path);
        return contains(source.bytes(), R"("layers")") ||
               trim(without_byte_order_mark(source.bytes())).starts_with('[');
    }
    constexpr std::array<std::string_view, 16> extensions{".lvl",  ".level", ".dat", ".txt", ".map", ".maze",
                                                          ".grid", ".csv",   ".tsv", ".tmx", ".tmj", ".png",
                                                          ".pgm",  ".yaml",  ".yml", ".scen"};
    constexpr std::array<std::string_view, 5> notes{"readme", "license", "licence", "notice", "cmakelists"};
    return std::ranges::find(extensions, extension) != extensions.end() &&
           std::ranges::find(notes, stem) == notes.end();
}

/// A file that cannot be read is still an input, and says so when its turn comes.
std::optional<Input> classify(const fs::path& path, bool from_folder) {
    try {
        return from_folder && !may_be_input(path) ? std::nullopt
                                                  : std::optional(Input{path, kind_of(path), from_folder});
    } catch (const Error&) {
        return Input{path, FileKind::map, from_folder};
    }
}

} // namespace

std::vector<Input> find_inputs(const fs::path& operand) {
    if (std::error_code ignored; !fs::is_directory(operand, ignored)) {
        return {classify(operand, false).value()};
    }
    std::vector<Input> inputs;
    std::set<fs::path> linked{fs::canonical(operand)}; // so that links cannot lead round in a circle
    for (auto entry = fs::recursive_directory_iterator(operand, fs::directory_options::follow_directory_symlink);
         entry != fs::recursive_directory_iterator(); ++entry) {
        if (entry->path().filename().string().starts_with('.') ||
            (entry->is_symlink() && entry->is_directory() && !linked.insert(fs::canonical(*entry)).second)) {
            entry.disable_recursion_pending();
        } else if (std::error_code ignored; entry->is_regular_file(ignored) || !entry->exists(ignored)) {
            if (std::optional<Input> input = classify(entry->path().lexically_normal(), true)) {
                inputs.push_back(std::move(*input));
            }
        }
    }
    std::ranges::sort(inputs, {}, &Input::path);
    return inputs;
}

} // namespace gridpath
