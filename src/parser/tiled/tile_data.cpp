#include "parser/tiled/level.hpp"

#include "base/strings.hpp"
#include "parser/input/tokenizer.hpp"

extern "C" {
#include <b64/cdecode.h>
}
#include <zlib.h>
#include <zstd.h>

#include <cstring>

namespace gridpath::tiled {
namespace {

/// These return how many bytes they wrote, and throw if the data is damaged or does not fit.
std::size_t inflate_into(std::span<char> out, std::string& packed) {
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(out.data());
    stream.avail_out = static_cast<uInt>(out.size());
    constexpr int zlib_or_gzip = MAX_WBITS + 32;
    const bool complete = inflateInit2(&stream, zlib_or_gzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    if (!complete) {
        throw InputError("a layer's compressed data is damaged, or larger than the layer");
    }
    return stream.total_out;
}

std::size_t unzstd_into(std::span<char> out, const std::string& packed) {
    const std::size_t size = ZSTD_decompress(out.data(), out.size(), packed.data(), packed.size());
    if (ZSTD_isError(size) != 0) {
        throw InputError("a layer's zstd data is damaged, or larger than the layer");
    }
    return size;
}

} // namespace

Tiles decode_csv(std::string_view text, std::size_t count) {
    Tiles tiles;
    tiles.reserve(std::min(count, text.size()));
    const Syntax syntax = Syntax::row("").set(",", Syntax::blank);
    Tokenizer tokens(text, syntax);
    for (Token token = tokens.next(); token.kind != Token::end && tiles.size() <= count; token = tokens.next()) {
        tiles.push_back(static_cast<std::uint32_t>(integer_in(token.text, 0, UINT32_MAX)));
    }
    return tiles;
}

Tiles decode_base64(std::string_view text, std::string_view compression, std::size_t count) {
    if (text.size() > INT32_MAX) {
        throw InputError("a layer's data is longer than the limit of {} bytes", INT32_MAX);
    }
    std::string packed(text.size() + 1, '\0');
    base64_decodestate state;
    base64_init_decodestate(&state);
    packed.resize(base64_decode_block(text.data(), static_cast<int>(text.size()), packed.data(), &state));

    Tiles tiles(count + 1);
    const std::span out(reinterpret_cast<char*>(tiles.data()), tiles.size() * sizeof tiles[0]);
    std::size_t size = std::min(packed.size(), out.size());
    if (compression.empty()) {
        std::memcpy(out.data(), packed.data(), size);
    } else if (compression == "zlib" || compression == "gzip") {
        size = inflate_into(out, packed);
    } else if (compression == "zstd") {
        size = unzstd_into(out, packed);
    } else {
        throw InputError("the compression {} is not one of zlib, gzip, zstd", in_quotes(compression));
    }
    tiles.resize(size / sizeof tiles[0]);
    return tiles;
}

} // namespace gridpath::tiled
