#include "parser/image/pixels.hpp"

#include "base/error.hpp"
#include "grid/layout.hpp"

#include <png.h>

#include <cstring>

namespace gridpath {
namespace {

class Decoder {
public:
    explicit Decoder(std::string_view bytes)
        : unread_(bytes), png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error, on_warning)),
          info_(png_create_info_struct(png_)) {}
    Decoder(const Decoder&) = delete;
    Decoder& operator=(const Decoder&) = delete;
    ~Decoder() { png_destroy_read_struct(&png_, &info_, nullptr); }

    /// libpng reports errors by a long jump, so nothing in here may need a destructor.
    void decode(Pixels& pixels) {
        if (info_ == nullptr) {
            throw std::bad_alloc();
        }
        if (setjmp(png_jmpbuf(png_)) != 0) {
            throw InputError("damaged PNG image: {}", message_);
        }
        png_set_read_fn(png_, this, on_read);
        png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
        png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
        png_read_info(png_, info_);
        pixels.width = png_get_image_width(png_, info_);
        pixels.height = png_get_image_height(png_, info_);
        require_allowed_size(pixels.width, pixels.height);
        constexpr std::size_t best_deflate_ratio = 1032;
        if (png_get_rowbytes(png_, info_) * pixels.height / best_deflate_ratio > unread_.size()) {
            png_error(png_, "too short for the size in its header");
        }
        pixels.has_palette = png_get_color_type(png_, info_) == PNG_COLOR_TYPE_PALETTE;
        if (const int depth = png_get_bit_depth(png_, info_); depth < 8 && !pixels.has_palette) {
            pixels.stretch = 255 / ((1U << depth) - 1);
        }
        png_set_expand(png_);
        const int passes = png_set_interlace_handling(png_);
        png_read_update_info(png_, info_);
        pixels.channels = png_get_channels(png_, info_);
        pixels.white = png_get_bit_depth(png_, info_) == 16 ? 65535 : 255;
        const std::size_t row_bytes = png_get_rowbytes(png_, info_);
        pixels.samples.resize(row_bytes * pixels.height);
        for (std::int64_t row = 0; row < passes * pixels.height; ++row) {
            png_read_row(png_, &pixels.samples[row % pixels.height * row_bytes], nullptr);
        }
        png_read_end(png_, nullptr);
    }

private:
    static void on_error(png_structp png, const char* message) {
        static_cast<Decoder*>(png_get_error_ptr(png))->message_ = message;
        png_longjmp(png, 1);
    }

    static void on_warning(png_structp /*png*/, const char* /*message*/) {}

    static void on_read(png_structp png, png_bytep out, std::size_t count) {
        std::string_view& unread = static_cast<Decoder*>(png_get_io_ptr(png))->unread_;
        if (count > unread.size()) {
            png_error(png, "it is cut short");
        }
        std::memcpy(out, unread.data(), count);
        unread.remove_prefix(count);
    }

    std::string_view unread_;
    std::string message_;
    png_structp png_;
    png_infop info_;
};

} // namespace

Pixels decode_png(std::string_view bytes) {
    Pixels pixels{.format = "PNG"};
    Decoder(bytes).decode(pixels);
    return pixels;
}

} // namespace gridpath
