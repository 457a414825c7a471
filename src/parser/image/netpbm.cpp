// libnetpbm reports errors through global state or by ending the process, which a library cannot allow, and
// stb_image reads only two of the seven kinds and ignores their maximum. So this one format is read here.

#include "parser/image/pixels.hpp"

#include "base/strings.hpp"
#include "grid/layout.hpp"
#include "parser/input/tokenizer.hpp"

#include <algorithm>

namespace gridpath {
namespace {

class NetpbmDecoder {
public:
    explicit NetpbmDecoder(std::string_view bytes)
        : kind_(bytes[1] - '0'), tokens_(bytes.substr(2), syntax_), end_(bytes.data() + bytes.size()) {}

    Pixels decode() {
        constexpr std::array<std::string_view, 3> formats{"PPM", "PBM", "PGM"};
        pixels_.format = kind_ == 7 ? "PAM" : formats[kind_ % 3];
        pixels_.is_inverted = pixels_.format == "PBM";
        if (kind_ == 7) {
            read_pam_header();
        } else {
            pixels_.width = next_number(1, max_cells);
            pixels_.height = next_number(1, max_cells);
            pixels_.white = pixels_.is_inverted ? 1 : static_cast<unsigned>(next_number(1, 65535));
            pixels_.channels = pixels_.format == "PPM" ? 3 : 1;
        }
        require_allowed_size(pixels_.width, pixels_.height);
        const std::size_t count = pixels_.width * pixels_.height * pixels_.channels;
        if (kind_ <= 3) {
            read_plain(count);
        } else {
            read_raw(count);
        }
        return std::move(pixels_);
    }

private:
    [[noreturn]] void refuse_as_short() const {
        throw InputError("the {} image is cut short, or its header is wrong", pixels_.format);
    }

    std::string_view next_word() {
        const Token token = tokens_.next();
        if (token.kind == Token::end) {
            refuse_as_short();
        }
        return token.text;
    }

    std::int64_t next_number(std::int64_t least, std::int64_t most) { return integer_in(next_word(), least, most); }

    void read_pam_header() {
        for (std::string_view word = next_word(); word != "ENDHDR"; word = next_word()) {
            if (word == "WIDTH") {
                pixels_.width = next_number(1, max_cells);
            } else if (word == "HEIGHT") {
                pixels_.height = next_number(1, max_cells);
            } else if (word == "DEPTH") {
                pixels_.channels = next_number(1, 4);
            } else if (word == "MAXVAL") {
                pixels_.white = static_cast<unsigned>(next_number(1, 65535));
            } else if (word != "TUPLTYPE" && !word.starts_with("BLACKANDWHITE") && !word.starts_with("GRAYSCALE") &&
                       !word.starts_with("RGB")) {
                throw InputError("{} is not known in a PAM header", in_quotes(word));
            }
        }
    }

    void read_plain(std::size_t count) {
        if (static_cast<std::size_t>(end_ - tokens_.position()) < count) {
            refuse_as_short();
        }
        const std::size_t size = count * (pixels_.white > 255 ? 2 : 1);
        pixels_.samples.reserve(size);
        for (std::string_view word; pixels_.samples.size() < size || !word.empty();) {
            word = word.empty() ? next_word() : word;
            const std::string_view digits = word.substr(0, kind_ == 1 ? 1 : word.size()); // bits need no spaces
            word.remove_prefix(digits.size());
            const std::int64_t sample = integer_in(digits, 0, pixels_.white);
            if (pixels_.white > 255) {
                pixels_.samples.push_back(static_cast<std::uint8_t>(sample >> 8));
            }
            pixels_.samples.push_back(static_cast<std::uint8_t>(sample));
        }
        require_nothing_more(pixels_.samples.size() > size || tokens_.next().kind != Token::end);
    }

    void read_raw(std::size_t count) {
        const std::size_t row_bytes = (pixels_.width + 7) / 8;
        const std::size_t size = kind_ == 4 ? row_bytes * pixels_.height : count * (pixels_.white > 255 ? 2 : 1);
        std::string_view raster(tokens_.position(), end_);
        // One blank ends the header. A program on Windows may have made that a CRLF.
        const std::size_t gap = raster.starts_with("\r\n") && raster.size() >= size + 2 ? 2 : 1;
        if (raster.size() < size + gap) {
            refuse_as_short();
        }
        raster.remove_prefix(gap);
        require_nothing_more(!trim(raster.substr(size)).empty());
        const auto* first = reinterpret_cast<const std::uint8_t*>(raster.data());
        pixels_.samples.resize(kind_ == 4 ? count : size);
        if (kind_ != 4) {
            std::copy_n(first, size, pixels_.samples.data());
            return;
        }
        Layout(pixels_.width, pixels_.height).for_each_point([&](Point point) {
            const std::uint8_t byte = first[point.y * row_bytes + point.x / 8];
            pixels_.samples[point.y * pixels_.width + point.x] = (byte >> (7 - point.x % 8)) & 1;
        });
    }

    void require_nothing_more(bool has_more) const {
        if (has_more) {
            throw InputError("the {} image holds more than the {} x {} pixels that its header promises", pixels_.format,
                             pixels_.width, pixels_.height);
        }
    }

    int kind_;
    Syntax syntax_ = Syntax::row("").set("#", Syntax::comment).set("\"", Syntax::ordinary);
    Tokenizer tokens_;
    const char* end_;
    Pixels pixels_;
};

} // namespace

Pixels decode_netpbm(std::string_view bytes) { return NetpbmDecoder(bytes).decode(); }

} // namespace gridpath
