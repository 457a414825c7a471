#pragma once

#include "cli/inputs/notes.hpp"

namespace gridpath {

struct Input {
    fs::path path;
    FileKind kind;
    /// Found in a folder, rather than named by the user.
    bool from_folder;
    /// Why a folder could not be listed.
    std::error_code failure{};

    void require_readable() const;
};

struct Listing {
    /// In order of name.
    std::vector<Input> inputs;
    /// All else that the folder holds.
    std::vector<fs::path> skipped;
};

/// The file itself, or the files anywhere under a folder that look like inputs of a kind that `is_wanted`, or that
/// are `known` to be inputs. What cannot be read is still an input, and says so when its turn comes.
Listing list_inputs(const fs::path& operand, const std::function<bool(FileKind)>& is_wanted,
                    const std::function<bool(const fs::path&)>& is_known = {});

void note_skipped(Notes& notes, const fs::path& folder, std::span<const fs::path> skipped);

} // namespace gridpath
