#include "check/baseline_file.hpp"

#include "check/baseline_reader.hpp"
#include "cli/terminal/output_file.hpp"
#include "printer/escape.hpp"

namespace gridpath {
namespace {

/// Resolves links in the folders above `path`, but not a link that is `path` itself.
fs::path located(const fs::path& path) {
    const fs::path whole = fs::absolute(path);
    std::error_code error;
    const fs::path folder = fs::weakly_canonical(whole.parent_path(), error);
    return error ? whole.lexically_normal() : folder / whole.filename();
}

/// Is there certainly nothing in `folder` at the path `recorded`, as printable() spells it?
bool is_surely_absent(fs::path folder, const fs::path& recorded) {
    std::error_code error;
    for (const fs::path& part : recorded) {
        fs::path next = folder / part;
        if (part.string().find('\\') != std::string::npos) {
            for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
                 entry.increment(error)) {
                next = printable(entry->path().filename().string()) == part ? entry->path() : next;
            }
            if (error == std::errc::permission_denied) {
                return false;
            }
        }
        // A link that leads nowhere may lead to a drive that is not mounted.
        if (!fs::exists(next, error)) {
            return fs::symlink_status(next, error).type() == fs::file_type::not_found;
        }
        folder = next;
    }
    return false;
}

} // namespace

BaselineFile::BaselineFile(fs::path path, bool updating, bool strict)
    : path_(std::move(path)), folder_(located(path_).parent_path()), updating_(updating), strict_(strict) {
    if (std::error_code error; !updating && fs::status(path_, error).type() == fs::file_type::not_found) {
        throw InputError(Location{path_.string()}, "there is no such baseline; record it with --update");
    }
    recorded_ = read();
}

Baseline BaselineFile::read() const {
    std::error_code ignored;
    const bool is_new =
        updating_ && (fs::status(path_, ignored).type() == fs::file_type::not_found || is_stream(path_));
    return is_new ? Baseline() : read_baseline(Source(path_));
}

bool BaselineFile::has_entries_for(const fs::path& input) const {
    const std::string name = name_of(input);
    const auto first = recorded_.lower_bound({name, ""});
    return first != recorded_.end() && first->first.file == name;
}

// JSON holds only valid text, so a name is kept as printable() spells it.
std::string BaselineFile::name_of(const fs::path& input) const {
    return printable(located(input).lexically_relative(folder_).generic_string());
}

const Recorded* BaselineFile::find(const BaselineKey& key) const {
    const auto found = recorded_.find(key);
    return found == recorded_.end() ? nullptr : &found->second;
}

void BaselineFile::note(const BaselineKey& key, std::optional<Recorded> result) {
    seen_.insert(key);
    if (result && updating_) {
        results_[key] = std::move(*result);
    }
}

std::vector<BaselineKey> BaselineFile::missing_keys(const Baseline& baseline) const {
    std::vector<BaselineKey> keys;
    for (const auto& [key, recorded] : baseline) {
        if (!seen_.contains(key) && !excused_.contains(key.file) &&
            ((listed_.contains(key.file) && recorded_.contains(key)) || is_surely_absent(folder_, key.file))) {
            keys.push_back(key);
        }
    }
    return keys;
}

std::vector<Verdict> BaselineFile::missing() const {
    std::vector<Verdict> verdicts;
    for (const BaselineKey& key : missing_keys(recorded_)) {
        const std::string file = (path_.parent_path() / key.file).lexically_normal().string();
        const Location where{file};
        verdicts.push_back({file, key.check, where, Verdict::Outcome::failed,
                            "missing: the baseline has it, but it is gone; if that is meant, run with --update"});
    }
    return verdicts;
}

std::string BaselineFile::save() const {
    const FileLock lock(path_);
    Baseline baseline = results_;
    baseline.merge(read());
    const std::vector<BaselineKey> gone = missing_keys(baseline);
    for (const BaselineKey& key : gone) {
        baseline.erase(key);
    }
    replace_file(path_, baseline_text(baseline));
    return fmt::format("{}: recorded {}, kept {}, dropped {} missing", path_.string(), results_.size(),
                       baseline.size() - results_.size(), gone.size());
}

} // namespace gridpath
