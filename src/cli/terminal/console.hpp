#pragma once

#include "base/stopwatch.hpp"
#include "cli/options/command.hpp"
#include "parser/input/source.hpp"

namespace gridpath {

/// Writes all of `bytes`, or throws an Error that names `name`.
void write_all(int descriptor, std::string_view bytes, const std::string& name);

/// To standard output, at once.
void print(std::string_view text);
/// To standard error, as it is.
void print_error(std::string_view text);
/// A message on standard error. It may hold the user's text.
void tell(std::string_view message);

/// What follows an error's own words: the option that would mend it, if its cause tells.
std::string advice_on(const Error& error);

bool output_is_terminal();

/// What standard output can show, given `--color` and `--full`. Only text makes use of those.
Screen screen_for(const Arguments& arguments, Format format);

/// A bar on standard error, if that is a terminal and the work takes a while. For one thread at a time.
class Progress {
public:
    Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress() { clear(); }

    /// `share` is from 0 to 1.
    void show(double share, std::string_view label);
    /// Call this before other output goes to the same terminal.
    void clear();

private:
    bool enabled_;
    bool shown_ = false;
    Stopwatch watch_;
    std::int64_t due_ = 300'000'000;
};

} // namespace gridpath
