#pragma once

#include "compare/timing.hpp"
#include "printer/picture/picture.hpp"
#include "printer/text/overlay.hpp"

namespace gridpath {

/// The searches for one query, side by side in text or in a picture.
class Panels {
public:
    struct Style {
        /// Empty for no text.
        std::optional<Screen> screen;
        bool has_picture;
        bool shows_explored;
    };

    Panels(const Workload& workload, std::size_t count, Style style);

    void add(Entrant& entrant);
    /// Empty if the map is too large for that.
    [[nodiscard]] std::string text() const;
    Picture picture() { return picture_.finish(); }

private:
    const Workload& workload_;
    Style style_;
    PictureBuilder picture_;
    std::vector<std::string> titles_;
    std::vector<Overlay> overlays_;
};

} // namespace gridpath
