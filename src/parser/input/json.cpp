#include "parser/input/json.hpp"

#include "base/strings.hpp"

#include <charconv>
#include <cstring>
#include <utility>

namespace gridpath {
namespace {

/// Hands the library one character after another, from a place that the builder may move on.
struct SharedCursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char** place;

    reference operator*() const { return **place; }
    SharedCursor& operator++() {
        ++*place;
        return *this;
    }
    bool operator==(SharedCursor other) const { return *place == *other.place; }
};

/// Takes the library's events and builds the document.
class JsonBuilder final : public nlohmann::json_sax<Json> {
public:
    /// `text` is a part of the source's.
    JsonBuilder(const Source& source, std::string_view text, std::string_view packed_key, Json& root)
        : source_(source), text_(text), packed_key_(packed_key), next_(&root), place_(text.data()),
          end_(place_ + text.size()) {}

    void parse() { Json::sax_parse(SharedCursor{&place_}, SharedCursor{&end_}, this); }

    bool null() override { return add(nullptr) != nullptr; }
    bool boolean(bool value) override { return add(value) != nullptr; }
    bool number_integer(std::int64_t value) override { return add(value) != nullptr; }
    bool number_float(double value, const std::string& /*text*/) override { return add(value) != nullptr; }
    bool string(std::string& value) override { return add(std::move(value)) != nullptr; }
    bool binary(Json::binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Json::object()); }
    bool start_array(std::size_t /*size*/) override {
        return open(packs_next_ ? Json::binary(take_numbers()) : Json::array());
    }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool number_unsigned(std::uint64_t value) override {
        if (open_.empty() || !open_.back()->is_binary() || value > UINT32_MAX) {
            return add(value) != nullptr;
        }
        for (int shift = 0; shift < 32; shift += 8) {
            open_.back()->get_binary().push_back(static_cast<std::uint8_t>(value >> shift));
        }
        return true;
    }

    bool key(std::string& name) override {
        packs_next_ = !packed_key_.empty() && name == packed_key_;
        next_ = &(*open_.back())[name];
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& error) override {

        const std::string_view message = error.what();
        throw InputError(source_.locate(text_.data() + std::min(position - 1 + taken_, text_.size())),
                         "not valid JSON{}", message.substr(std::min(message.find(": "), message.size()), 200));
    }

private:
    /// The library takes 45 ns for a number, and a map has millions. So this reads those at the head of a packed list
    /// that a comma and more follow, and leaves the last one, and anything doubtful, to the library.
    std::vector<std::uint8_t> take_numbers() {
        const std::string_view list(place_, std::find(place_, end_, ']'));
        std::vector<std::uint8_t> bytes;
        bytes.reserve(sizeof(std::uint32_t) * (std::ranges::count(list, ',') + 1));
        bytes.resize(bytes.capacity());
        std::uint8_t* out = bytes.data();
        const char* const end = list.data() + list.size();
        const auto after_blanks = [end](const char* at) {
            while (at != end && (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t')) {
                ++at;
            }
            return at;
        };
        const char* first = after_blanks(place_);
        for (std::uint32_t number = 0;; out += sizeof number) {
            const auto [comma, error] = std::from_chars(first, end, number);
            if (error != std::errc{} || comma == end || *comma != ',' || (*first == '0' && comma != first + 1) ||
                after_blanks(comma + 1) == end) {
                break;
            }
            std::memcpy(out, &number, sizeof number);
            first = after_blanks(comma + 1);
        }
        taken_ += first - std::exchange(place_, first);
        bytes.resize(out - bytes.data());
        return bytes;
    }

    Json* add(Json value) {
        packs_next_ = false;
        if (open_.empty() || open_.back()->is_object()) {
            return &(*next_ = std::move(value));
        }
        if (open_.back()->is_binary()) {
            throw InputError("the list '{}' may hold only whole numbers from 0 to {}", packed_key_, UINT32_MAX);
        }
        return &open_.back()->emplace_back(std::move(value));
    }

    bool open(Json container) {
        // A group of layers is two levels: its object, and the list in it.
        if (open_.size() > 3 * max_nesting) {
            throw InputError("the JSON nests deeper than the limit of {}", 3 * max_nesting);
        }
        open_.push_back(add(std::move(container)));
        return true;
    }

    bool close() {
        open_.pop_back();
        return true;
    }

    const Source& source_;
    std::string_view text_;
    std::string_view packed_key_;
    std::vector<Json*> open_;
    /// Where the value after a key goes.
    Json* next_;
    bool packs_next_ = false;
    const char* place_;
    const char* end_;
    /// The characters that the library has not seen.
    std::size_t taken_ = 0;
};

} // namespace

Json parse_json(const Source& source, std::string_view packed_key) {
    Json document;
    JsonBuilder(source, source.text(), packed_key, document).parse();
    return document;
}

void for_each_json_line(const Source& source, std::string_view what,
                        const std::function<void(const Json&, std::size_t)>& visit) {
    std::string_view text = source.text();
    for (std::size_t number = 1; !text.empty(); ++number) {
        if (const std::string_view line = trim(take_line(text)); !line.empty()) {
            Json value;
            JsonBuilder(source, line, {}, value).parse();
            with_location({source.name(), number}, [&] { reading_json(what, [&] { visit(value, number); }); });
        }
    }
}

} // namespace gridpath
