#include "parser/image/image.hpp"

#include "base/decimal.hpp"
#include "base/strings.hpp"
#include "parser/image/pixels.hpp"
#include "parser/legend.hpp"

namespace gridpath {
namespace {

/// Null unless `bytes` begin as an image does.
auto decoder_for(std::string_view bytes) -> Pixels (*)(std::string_view) {
    if (bytes.starts_with("\x89PNG")) {
        return decode_png;
    }
    if (bytes.starts_with("\xFF\xD8\xFF")) {
        return decode_jpeg;
    }
    if (bytes.starts_with("BM") && is_one_of('\0', bytes.substr(0, 18))) {
        return decode_bmp;
    }
    const bool is_netpbm =
        bytes.size() > 2 && bytes[0] == 'P' && is_one_of(bytes[1], "1234567") && is_one_of(bytes[2], " \t\r\n#");
    return is_netpbm ? decode_netpbm : nullptr;
}

Sheet sheet_of(const Pixels& pixels, PixelReading how) {
    const unsigned white = pixels.white;
    Sheet sheet;
    sheet.reading.format = pixels.format;
    sheet.resize(pixels.width, pixels.height);
    for (unsigned level = 0; level <= white; ++level) {
        const unsigned grey = pixels.is_inverted ? white - level : level;
        sheet.add_number(how == PixelReading::as_data ? static_cast<double>(level) / pixels.stretch
                                                      : grey * 255.0 / white);
    }
    if (how == PixelReading::as_data && (pixels.has_palette || pixels.channels > 2)) {
        sheet.reading.notes.emplace_back("the legend reads the brightness of each colour, not its place in a palette");
    }
    const Code transparent = sheet.code_of("transparent");
    const std::uint8_t* samples = pixels.samples.data();
    unsigned highest = 0;
    if (pixels.channels == 1 && white <= 255) {
        std::ranges::transform(pixels.samples, sheet.codes.begin(),
                               [](Code level) { return Sheet::first_number + level; });
        highest = std::accumulate(samples, samples + pixels.samples.size(), std::uint8_t{0},
                                  [](std::uint8_t a, std::uint8_t b) { return std::max(a, b); });
    } else {
        for (std::size_t index = 0; index < sheet.codes.size(); ++index) {
            const auto channel = [&](std::size_t which) -> unsigned {
                const std::size_t at = index * pixels.channels + which;
                return white > 255 ? samples[2 * at] * 256U + samples[2 * at + 1] : samples[at];
            };
            const unsigned grey = pixels.channels < 3
                                      ? channel(0)
                                      : (299 * channel(0) + 587 * channel(1) + 114 * channel(2) + 500) / 1000;
            const unsigned alpha = pixels.channels % 2 == 0 ? channel(pixels.channels - 1) : white;
            highest = std::max({highest, grey, alpha});
            const unsigned shown = alpha == white ? grey : white - (white - grey) * alpha / white;
            const bool is_apart = alpha != white && how == PixelReading::transparency_apart;
            sheet.codes[index] = is_apart ? transparent : Sheet::first_number + shown;
        }
    }
    if (highest > white) {
        throw InputError("the {} image has a pixel above its header's maximum of {}", pixels.format, white);
    }
    return sheet;
}

} // namespace

bool is_image(std::string_view bytes) { return decoder_for(bytes) != nullptr; }

Sheet read_pixels(const Source& source, PixelReading how) {
    return with_location({source.name()}, [&] {
        const auto decode = decoder_for(source.bytes());
        if (decode == nullptr) {
            refuse_known_binary(source.bytes(), {source.name()});
            throw InputError("this is no PNG, JPEG, BMP or Netpbm image");
        }
        return sheet_of(decode(source.bytes()), how);
    });
}

MapData read_image(const Source& source, const ReadOptions& options) {
    const bool has_legend = options.legend && options.legend != Legend::ascii;
    Interpreter interpreter(read_pixels(source, has_legend ? PixelReading::as_data : PixelReading::on_white), options);
    interpreter.settle([&](Code code) {
        const double level = interpreter.sheet().number(code).value();
        if (!has_legend) {
            return Meaning{level < options.threshold ? Role::wall : Role::open};
        }
        const std::optional<Meaning> meaning = number_meaning(*options.legend, level);
        if (!meaning) {
            throw InputError("--legend markers has no meaning for the grey {0}; give it one with --cell {0}=wall",
                             level);
        }
        return *meaning;
    });
    interpreter.reading().options_used.emplace(has_legend ? "legend" : "threshold");
    return interpreter.finish(has_legend ? std::string(name_of(*options.legend, legend_names))
                                         : "threshold " + decimal(options.threshold));
}

} // namespace gridpath
