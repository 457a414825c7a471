#pragma once

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <filesystem>
#include <string>

namespace gridpath::test {

struct Outcome {
    int status;
    std::string out;
    std::string err;

    [[nodiscard]] nlohmann::json json() const { return nlohmann::json::parse(out); }
};

/// A scratch folder with a copy of maps/, where bash runs with the built program on its path.
class Shell {
public:
    Shell();
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;
    ~Shell();

    Outcome run(const std::string& command) const; // NOLINT(modernize-use-nodiscard): some run only for their effect
    void write(const std::string& name, std::string_view bytes) const;
    [[nodiscard]] std::string contents(const std::string& name) const;

    [[nodiscard]] std::filesystem::path path_of(const std::string& name) const { return folder_ / name; }

    /// Checks that `command` ends with `status` and says `words` on either stream.
    void expect(const std::string& command, int status, std::string_view words) const;

private:
    std::filesystem::path folder_;
};

std::string file_contents(const std::filesystem::path& path);

/// Checks that `text` has `part` in it.
void check_says(const std::string& text, std::string_view part);

} // namespace gridpath::test
