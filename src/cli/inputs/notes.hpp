#pragma once

#include "cli/inputs/answering.hpp"

#include <mutex>
#include <set>

namespace gridpath {

/// Which of a map's settings, beyond its rules and its reading, a command is about to act on.
struct Uses {
    bool start = false;
    bool goal = false;
    /// `--via` and `--nearest`.
    bool route = false;
    /// Null if there is no choice of algorithm.
    const Algorithm* algorithm = nullptr;
};

/// All that a run tells the user beside its results: how inputs were read, and what was given but had no effect.
/// Each note is told once, on standard error. Any thread may add to it.
class Notes {
public:
    /// `subject` is a file's name.
    void add(std::string_view subject, std::string_view note);
    void add(std::string_view subject, std::span<const std::string> notes);

    /// Adds the notes of the map's reading, and records which of its settings have an effect.
    void add(const LoadedMap& loaded, const Uses& uses);

    /// The notes that were added since the last call, in order of subject.
    std::vector<std::string> take_new();
    /// One for each setting that has had an effect on no map.
    [[nodiscard]] std::vector<std::string> unused_settings() const;

    void tell_new();
    /// Tells each setting that had an effect on no map, and each option that the command did not ask for.
    void tell_unused(const Command& command, const Arguments& arguments) const;

private:
    std::mutex mutex_;
    std::set<std::string> known_;
    std::multimap<std::string, std::string> waiting_;
    /// By where and how a setting was given: why it has had no effect, or nothing once it has had one.
    std::map<std::string, std::set<std::string>> reasons_;
};

} // namespace gridpath
