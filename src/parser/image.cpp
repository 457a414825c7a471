#include "parser/image.hpp"

#include "grid/decimal.hpp"
#include "parser/interpret.hpp"
#include "parser/png.hpp"
#include "parser/tokenizer.hpp"
#include "parser/words.hpp"

namespace gridpath {
namespace {

bool is_png(std::string_view bytes) { return bytes.starts_with("\x89PNG"); }

/// Gives `sheet` a code for each level, in order from Sheet::first_number.
void add_greys(Sheet& sheet, unsigned white) {
    for (unsigned level = 0; level <= white; ++level) {
        sheet.add_number(level * 255.0 / white);
    }
}

/// Samples are big-endian, in both formats.
unsigned sample(const std::uint8_t* samples, std::size_t index, bool wide) {
    return wide ? samples[2 * index] * 256U + samples[2 * index + 1] : samples[index];
}

Sheet read_pgm(const Source& source) {
    const std::string_view bytes = source.bytes();
    const Syntax syntax = Syntax::row("").set("#", Syntax::comment).set("\"", Syntax::ordinary);
    Tokenizer tokens(bytes.substr(2), syntax);
    const char* after_token = nullptr;
    const auto next_number = [&](std::int64_t least, std::int64_t most) {
        const Token token = tokens.next();
        after_token = token.text.data() + token.text.size();
        return token.kind != Token::end ? integer_in(token.text, least, most)
                                        : throw Error("the PGM image is cut short");
    };
    const std::int64_t width = next_number(1, max_cells);
    const std::int64_t height = next_number(1, max_cells);
    const auto white = static_cast<unsigned>(next_number(1, 65535));
    require_allowed_size(width, height);
    const bool binary = bytes[1] == '5';
    const bool wide = white > 255;
    if (bytes.data() + bytes.size() - after_token <= width * height * (binary && wide ? 2 : 1)) {
        throw Error("the PGM image is cut short: its header promises {} x {} pixels", width, height);
    }
    Sheet sheet;
    sheet.reading.format = "PGM";
    sheet.resize(width, height);
    add_greys(sheet, white);
    const auto* samples = reinterpret_cast<const std::uint8_t*>(after_token + 1);
    for (std::size_t index = 0; index < sheet.codes.size(); ++index) {
        sheet.codes[index] =
            Sheet::first_number + (binary ? sample(samples, index, wide) : static_cast<Code>(next_number(0, white)));
    }
    if (std::ranges::max(sheet.codes) > Sheet::first_number + white) {
        throw Error("the PGM image has a pixel above its header's maximum of {}", white);
    }
    return sheet;
}

Sheet read_png(const Source& source, Transparency transparency) {
    const Pixels pixels = decode_png(source.bytes());
    const unsigned white = pixels.wide ? 65535 : 255;
    Sheet sheet;
    sheet.reading.format = "PNG";
    sheet.resize(pixels.width, pixels.height);
    add_greys(sheet, white);
    const Code transparent = sheet.code_of("transparent");
    for (std::size_t index = 0; index < sheet.codes.size(); ++index) {
        const auto channel = [&](std::size_t which) {
            return sample(pixels.samples.data(), index * pixels.channels + which, pixels.wide);
        };
        const unsigned grey =
            pixels.channels < 3 ? channel(0) : (299 * channel(0) + 587 * channel(1) + 114 * channel(2) + 500) / 1000;
        const unsigned alpha = pixels.channels % 2 == 0 ? channel(pixels.channels - 1) : white;
        if (alpha == white) {
            sheet.codes[index] = Sheet::first_number + grey;
        } else {
            sheet.codes[index] = transparency == Transparency::is_a_symbol
                                     ? transparent
                                     : Sheet::first_number + white - (white - grey) * alpha / white;
        }
    }
    return sheet;
}

} // namespace

bool is_image(std::string_view bytes) {
    return is_png(bytes) || ((bytes.starts_with("P2") || bytes.starts_with("P5")) && bytes.size() > 2 &&
                             is_one_of(bytes[2], " \t\r\n#"));
}

Sheet read_pixels(const Source& source, Transparency transparency) {
    return blaming({source.name()}, [&] {
        if (!is_image(source.bytes())) {
            throw Error("this is neither a PNG nor a PGM image");
        }
        return is_png(source.bytes()) ? read_png(source, transparency) : read_pgm(source);
    });
}

Map read_image(const Source& source, const ReadOptions& options) {
    Interpreter interpreter(read_pixels(source, Transparency::shows_white), options);
    interpreter.settle([&](Code code) {
        return Meaning{interpreter.sheet().number(code) < options.threshold ? Role::wall : Role::open};
    });
    interpreter.reading().options_used.emplace("threshold");
    return interpreter.finish("threshold " + decimal(options.threshold));
}

} // namespace gridpath
