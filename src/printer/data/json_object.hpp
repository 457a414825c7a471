#pragma once

#include "base/decimal.hpp"
#include "grid/frame.hpp"
#include "grid/polyline.hpp"
#include "printer/escape.hpp"

#include <algorithm>

namespace gridpath {

/// Appends `[a, b, ...]`. `each(next)` calls `next()` before it appends each element to `out`.
template <class Each> void append_json_list(std::string& out, Each each) {
    out += '[';
    const std::size_t start = out.size();
    each([&] {
        if (out.size() != start) {
            out += ", ";
        }
    });
    out += ']';
}

/// Writes one JSON object straight onto a string, because a route of millions of cells or a million rows would
/// take many times the memory and time as a tree of values. Keys are plain words.
class JsonObject {
public:
    explicit JsonObject(std::string& out) : out_(out), start_(out.size()) {}

    /// Starts a member, whose value the caller appends to the result.
    std::string& member(std::string_view key) {
        return out_.append(out_.size() == start_ ? "{\"" : ", \"").append(key).append("\": ");
    }

    /// For a key that the user chose.
    JsonObject& named_text(std::string_view key, std::string_view value) {
        const std::string quoted = json_string(key);
        return text(std::string_view(quoted).substr(1, quoted.size() - 2), value);
    }
    JsonObject& text(std::string_view key, std::string_view value) { return raw(key, json_string(value)); }
    JsonObject& flag(std::string_view key, bool value) { return raw(key, value ? "true" : "false"); }
    JsonObject& count(std::string_view key, std::uint64_t value) { return number(key, static_cast<double>(value)); }

    /// `value` is JSON already.
    JsonObject& raw(std::string_view key, std::string_view value) {
        member(key) += value;
        return *this;
    }

    /// For a value from our own vocabulary, which needs no escaping.
    JsonObject& word(std::string_view key, std::string_view value) {
        member(key).append("\"").append(value) += '"';
        return *this;
    }

    JsonObject& number(std::string_view key, std::optional<double> value) {
        if (!value) {
            return raw(key, "null");
        }
        append_decimal(member(key), *value);
        return *this;
    }

    JsonObject& point(std::string_view key, Point value, const Frame& frame) {
        member(key);
        append(value, frame);
        return *this;
    }

    /// `each(visit)` calls `visit(point)` for each point.
    template <class Each> JsonObject& each_point(std::string_view key, const Frame& frame, Each each) {
        append_json_list(member(key), [&](auto next) {
            each([&](Point value) {
                next();
                append(value, frame);
            });
        });
        return *this;
    }

    JsonObject& points(std::string_view key, std::span<const Point> values, const Frame& frame) {
        return each_point(key, frame, [&](auto visit) { std::for_each(values.begin(), values.end(), visit); });
    }

    JsonObject& waypoints(std::string_view key, const Polyline& line, const Frame& frame) {
        return line.halves().empty() ? points(key, line.waypoints(), frame)
                                     : points(key, line.halves(), frame.halved());
    }

    /// `fill(object, item)` gives the members of each item's object.
    template <class Items, class Fill> JsonObject& objects(std::string_view key, const Items& items, Fill fill) {
        append_json_list(member(key), [&](auto next) {
            for (const auto& item : items) {
                next();
                JsonObject object(out_);
                fill(object, item);
                object.close();
            }
        });
        return *this;
    }

    /// The object must have a member.
    void close(std::string_view after = {}) { (out_ += '}') += after; }

private:
    void append(Point value, const Frame& frame) {
        frame.append(out_ += '[', value, ", ");
        out_ += ']';
    }

    std::string& out_;
    std::size_t start_;
};

} // namespace gridpath
