#include "cli/inputs/listing.hpp"

#include "base/strings.hpp"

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
    return is_among(extension, ".lvl .level .dat .txt .map .maze .grid .csv .tsv .tmx .tmj .ldtk .lay .yaml .yml .scen "
                               ".png .pbm .pgm .ppm .pnm .pam .bmp .jpg .jpeg") &&
           !is_among(stem, "readme license licence notice cmakelists");
}

FileKind kind_if_readable(const fs::path& path) {
    try {
        return kind_of(path);
    } catch (const Error&) {
        return FileKind::map;
    }
}

class FolderWalk {
public:
    FolderWalk(const std::function<bool(FileKind)>& is_wanted, const std::function<bool(const fs::path&)>& is_known)
        : is_wanted_(is_wanted), is_known_(is_known) {}

    Listing walk(const fs::path& folder) {
        is_first_visit(folder);
        add_folder(folder);
        std::ranges::sort(listing_.inputs, {}, &Input::path);
        std::ranges::sort(listing_.skipped);
        return std::move(listing_);
    }

private:
    /// Keeps links from leading round in a circle.
    bool is_first_visit(const fs::path& folder) {
        std::error_code ignored;
        return linked_.insert(fs::canonical(folder, ignored)).second;
    }

    void add_folder(const fs::path& folder) {
        std::error_code failure;
        std::set<fs::path> entries;
        for (fs::directory_iterator entry(folder, failure); !failure && entry != fs::directory_iterator();
             entry.increment(failure)) {
            entries.insert(entry->path().lexically_normal());
        }
        if (failure) {
            listing_.inputs.push_back({folder, FileKind::map, true, failure});
        }
        for (const fs::path& path : entries) {
            add_entry(path);
        }
    }

    void add_entry(const fs::path& path) {
        std::error_code failure;
        const fs::file_status status = fs::status(path, failure);
        const bool is_hidden = path.filename().string().starts_with('.');
        if (failure == std::errc::permission_denied && !is_hidden) {
            listing_.inputs.push_back({path, FileKind::map, true, failure});
        } else if (fs::is_directory(status) && !is_hidden && (!fs::is_symlink(path, failure) || is_first_visit(path))) {
            add_folder(path);
        } else if ((fs::is_regular_file(status) || !fs::exists(status)) && is_input(path, is_hidden)) {
            listing_.inputs.push_back({path, kind_if_readable(path), true});
        } else {
            listing_.skipped.push_back(path);
        }
    }

    [[nodiscard]] bool is_input(const fs::path& path, bool is_hidden) const {
        try {
            return (!is_hidden && may_be_input(path) && is_wanted_(kind_of(path))) || (is_known_ && is_known_(path));
        } catch (const Error&) {
            return true;
        }
    }

    const std::function<bool(FileKind)>& is_wanted_;
    const std::function<bool(const fs::path&)>& is_known_;
    std::set<fs::path> linked_;
    Listing listing_;
};

} // namespace

void Input::require_readable() const {
    if (failure) {
        throw InputError(Location{path.string()}, "cannot open: {}", failure.message());
    }
}

Listing list_inputs(const fs::path& operand, const std::function<bool(FileKind)>& is_wanted,
                    const std::function<bool(const fs::path&)>& is_known) {
    if (std::error_code ignored; !fs::is_directory(operand, ignored)) {
        return {{{operand, kind_if_readable(operand), false}}, {}};
    }
    return FolderWalk(is_wanted, is_known).walk(operand);
}

void note_skipped(Notes& notes, const fs::path& folder, std::span<const fs::path> skipped) {
    // By ending, so that a hundred pictures do not crowd out the one level that has an unusual name.
    std::map<fs::path, std::vector<std::string>> by_ending;
    for (const fs::path& path : skipped) {
        by_ending[path.extension()].push_back(path.lexically_relative(folder.lexically_normal()).string());
    }
    std::vector<std::string> groups;
    groups.reserve(by_ending.size());
    for (const auto& [ending, names] : by_ending) {
        groups.push_back(join_some(names, 3));
    }
    if (!groups.empty()) {
        notes.add(folder.string(), fmt::format("skipped {}; name a file to have it read", join(groups, "; ")));
    }
}

} // namespace gridpath
