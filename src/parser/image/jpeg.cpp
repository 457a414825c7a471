#include "parser/image/pixels.hpp"

#include "base/error.hpp"
#include "grid/layout.hpp"

#include <csetjmp>
#include <cstdio>

#include <jpeglib.h>

namespace gridpath {
namespace {

/// From 1, for upright, to 8.
unsigned exif_orientation(std::string_view marker) {
    using namespace std::string_view_literals;
    if (!marker.starts_with("Exif\0\0"sv)) {
        return 1;
    }
    const std::string_view tiff = marker.substr(6);
    const auto number = [&](std::size_t at, std::size_t size) {
        unsigned value = 0;
        for (std::size_t index = 0; index < size && at + size <= tiff.size(); ++index) {
            value = value << 8 | static_cast<std::uint8_t>(tiff[at + (tiff[0] == 'I' ? size - 1 - index : index)]);
        }
        return value;
    };
    constexpr unsigned orientation_tag = 0x0112;
    constexpr std::size_t entry_bytes = 12;
    const std::size_t directory = number(4, 4);
    for (std::size_t entry = 0; entry < number(directory, 2); ++entry) {
        if (const std::size_t at = directory + 2 + entry * entry_bytes; number(at, 2) == orientation_tag) {
            return number(at + 8, 2);
        }
    }
    return 1;
}

Pixels upright(Pixels stored, unsigned orientation) {
    if (orientation < 2 || orientation > 8) {
        return stored;
    }
    const bool transposed = orientation >= 5;
    const bool from_right = orientation == 2 || orientation == 3 || orientation >= 7;
    const bool from_bottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    Pixels shown{stored.format, transposed ? stored.height : stored.width, transposed ? stored.width : stored.height};
    shown.samples.reserve(stored.samples.size());
    Layout(shown.width, shown.height).for_each_point([&](Point point) {
        const Point source = transposed ? Point{point.y, point.x} : point;
        const std::int64_t x = from_right ? stored.width - 1 - source.x : source.x;
        const std::int64_t y = from_bottom ? stored.height - 1 - source.y : source.y;
        shown.samples.push_back(stored.samples[y * stored.width + x]);
    });
    return shown;
}

class JpegDecoder {
public:
    JpegDecoder() {
        jpeg_.err = jpeg_std_error(&errors_);
        jpeg_.client_data = this;
        errors_.error_exit = on_error;
        errors_.emit_message = on_message;
    }
    JpegDecoder(const JpegDecoder&) = delete;
    JpegDecoder& operator=(const JpegDecoder&) = delete;
    ~JpegDecoder() { jpeg_destroy_decompress(&jpeg_); }

    /// Returns the orientation. libjpeg reports errors by a long jump, so nothing in here may need a destructor.
    unsigned decode(std::string_view bytes, Pixels& pixels) {
        if (setjmp(on_failure_) != 0) {
            throw InputError("cannot read this JPEG image: {}", message_.data());
        }
        jpeg_create_decompress(&jpeg_);
        jpeg_mem_src(&jpeg_, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
        jpeg_save_markers(&jpeg_, JPEG_APP0 + 1, 0xFFFF);
        jpeg_read_header(&jpeg_, TRUE);
        pixels.width = jpeg_.image_width;
        pixels.height = jpeg_.image_height;
        require_allowed_size(pixels.width, pixels.height);
        unsigned orientation = 1;
        for (const jpeg_marker_struct* marker = jpeg_.marker_list; marker != nullptr; marker = marker->next) {
            orientation =
                std::max(orientation, exif_orientation({reinterpret_cast<char*>(marker->data), marker->data_length}));
        }
        jpeg_.out_color_space = JCS_GRAYSCALE;
        jpeg_start_decompress(&jpeg_);
        pixels.samples.resize(pixels.width * pixels.height);
        while (jpeg_.output_scanline < jpeg_.output_height) {
            JSAMPROW row = &pixels.samples[jpeg_.output_scanline * pixels.width];
            jpeg_read_scanlines(&jpeg_, &row, 1);
        }
        jpeg_finish_decompress(&jpeg_);
        return orientation;
    }

private:
    [[noreturn]] static void on_error(j_common_ptr jpeg) {
        auto* decoder = static_cast<JpegDecoder*>(jpeg->client_data);
        jpeg->err->format_message(jpeg, decoder->message_.data());
        std::longjmp(decoder->on_failure_, 1);
    }

    /// After a warning, libjpeg would make up the pixels that it lacks.
    static void on_message(j_common_ptr jpeg, int level) {
        if (level < 0) {
            on_error(jpeg);
        }
    }

    jpeg_decompress_struct jpeg_{};
    jpeg_error_mgr errors_{};
    std::jmp_buf on_failure_{};
    std::array<char, JMSG_LENGTH_MAX> message_{};
};

} // namespace

Pixels decode_jpeg(std::string_view bytes) {
    Pixels pixels{.format = "JPEG"};
    const unsigned orientation = JpegDecoder().decode(bytes, pixels);
    return upright(std::move(pixels), orientation);
}

} // namespace gridpath
