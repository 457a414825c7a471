#include "cli/check/ledger.hpp"

#include "cli/output_file.hpp"
#include "parser/baseline_reader.hpp"
#include "printer/escape.hpp"

namespace gridpath {
namespace {

/// Resolves links in the folders above `path`, but not a link that is `path` itself.
fs::path located(const fs::path& path) {
    const fs::path whole = fs::absolute(path);
    return fs::is_directory(whole) ? fs::canonical(whole)
                                   : fs::weakly_canonical(whole.parent_path()) / whole.filename();
}

} // namespace

Ledger::Ledger(fs::path path, bool updating, bool strict)
    : path_(std::move(path)), folder_(located(path_).parent_path()), updating_(updating), strict_(strict) {
    if (fs::exists(path_)) {
        recorded_ = read_baseline(Source(path_));
    } else if (!updating) {
        throw Error(Location{path_.string()}, "there is no such baseline; record it with --update");
    }
}

// JSON holds only valid text, so a name is kept as printable() spells it.
std::string Ledger::name_of(const fs::path& input) const {
    return printable(located(input).lexically_relative(folder_).generic_string());
}

const Recorded* Ledger::find(const BaselineKey& key) const {
    const auto found = recorded_.find(key);
    return found == recorded_.end() ? nullptr : &found->second;
}

void Ledger::note(const BaselineKey& key, std::optional<Recorded> result) {
    seen_.insert(key);
    if (result && updating_) {
        results_[key] = std::move(*result);
    }
}

std::vector<BaselineKey> Ledger::missing_keys(const std::vector<std::string>& operands) const {
    std::vector<fs::path> covered(operands.size());
    std::ranges::transform(operands, covered.begin(), located);
    std::vector<BaselineKey> keys;
    for (const auto& [key, recorded] : recorded_) {
        if (seen_.contains(key) || excused_.contains(key.file)) {
            continue;
        }
        const fs::path file = (folder_ / key.file).lexically_normal();
        const auto holds_it = [&](const fs::path& operand) {
            return std::mismatch(operand.begin(), operand.end(), file.begin(), file.end()).first == operand.end();
        };
        if (std::error_code ignored; std::ranges::any_of(covered, holds_it) || !fs::exists(file, ignored)) {
            keys.push_back(key);
        }
    }
    return keys;
}

std::vector<Verdict> Ledger::missing(const std::vector<std::string>& operands) const {
    std::vector<Verdict> verdicts;
    for (const BaselineKey& key : missing_keys(operands)) {
        const std::string file = (path_.parent_path() / key.file).lexically_normal().string();
        const Location where{file};
        verdicts.push_back({file, key.check, where, Verdict::Outcome::failed,
                            "missing: the baseline has it, but it is gone; if that is meant, run with --update"});
    }
    return verdicts;
}

std::string Ledger::save(const std::vector<std::string>& operands) const {
    Baseline baseline = results_;
    baseline.insert(recorded_.begin(), recorded_.end());
    const std::vector<BaselineKey> gone = missing_keys(operands);
    for (const BaselineKey& key : gone) {
        baseline.erase(key);
    }
    replace_file(path_, baseline_text(baseline));
    return fmt::format("{}: recorded {}, kept {}, dropped {} missing", path_.string(), results_.size(),
                       baseline.size() - results_.size(), gone.size());
}

} // namespace gridpath
