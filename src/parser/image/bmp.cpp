#include "parser/image/pixels.hpp"

#include "base/error.hpp"
#include "grid/layout.hpp"

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_BMP
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_ASSERT(condition) static_cast<void>(0)
#include <stb/stb_image.h>

#include <memory>

namespace gridpath {
namespace {

/// Hands stb_image its bytes. By itself, that library takes the pixels that a file lacks for black ones.
struct BmpStream {
    std::string_view unread;
    bool ran_out = false;

    static int read(void* self, char* out, int wanted) {
        auto& stream = *static_cast<BmpStream*>(self);
        const std::size_t count = stream.unread.copy(out, wanted);
        stream.unread.remove_prefix(count);
        stream.ran_out = stream.ran_out || count == 0;
        return static_cast<int>(count);
    }

    static void skip(void* self, int count) {
        std::string_view& unread = static_cast<BmpStream*>(self)->unread;
        unread.remove_prefix(std::min<std::size_t>(count, unread.size()));
    }

    static int at_end(void* self) { return static_cast<int>(static_cast<BmpStream*>(self)->unread.empty()); }
};

} // namespace

Pixels decode_bmp(std::string_view bytes) {
    const stbi_io_callbacks callbacks{BmpStream::read, BmpStream::skip, BmpStream::at_end};
    int width = 0;
    int height = 0;
    int channels = 0;
    BmpStream stream{bytes};
    if (stbi_info_from_callbacks(&callbacks, &stream, &width, &height, &channels) != 0) {
        require_allowed_size(width, std::abs(std::int64_t{height}));
        stream.ran_out = width * std::abs(std::int64_t{height}) / 8 > std::ssize(bytes);
    }
    std::unique_ptr<stbi_uc, void (*)(void*)> samples(nullptr, stbi_image_free);
    if (!stream.ran_out) {
        stream = {bytes};
        samples.reset(stbi_load_from_callbacks(&callbacks, &stream, &width, &height, &channels, 0));
    }
    if (!samples || stream.ran_out) {
        throw InputError("cannot read this BMP image ({}); save it without compression, or as PNG",
                         stream.ran_out ? "it is cut short" : stbi_failure_reason());
    }
    Pixels pixels{"BMP", width, height, static_cast<std::size_t>(channels)};
    pixels.samples.assign(samples.get(), samples.get() + pixels.width * pixels.height * channels);
    return pixels;
}

} // namespace gridpath
