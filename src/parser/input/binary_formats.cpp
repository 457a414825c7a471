#include "parser/input/source.hpp"

#include <array>

namespace gridpath {
namespace {

using namespace std::string_view_literals;

struct Signature {
    std::string_view bytes;
    std::string_view what;
    std::string_view advice;
    std::size_t offset = 0;
};

constexpr std::string_view as_png = "save it as PNG";
constexpr std::string_view as_csv = "export it as CSV";
constexpr std::string_view unpack = "unpack it first";
constexpr std::string_view as_map = "text is needed here";

constexpr auto signatures = std::to_array<Signature>({
    {"GIF87a", "a GIF image", as_png},
    {"GIF89a", "a GIF image", as_png},
    {"II*\0"sv, "a TIFF image", as_png},
    {"MM\0*"sv, "a TIFF image", as_png},
    {"II+\0"sv, "a TIFF image", as_png},
    {"WEBPVP8", "a WebP image", as_png, 8},
    {"ftypavif", "an AVIF image", as_png, 4},
    {"ftyphei", "a HEIC image", as_png, 4},
    {"ftypmif1", "a HEIF image", as_png, 4},
    {"\0\0\0\x0CjP"sv, "a JPEG 2000 image", as_png},
    {"\0\0\0\x0CJXL"sv, "a JPEG XL image", as_png},
    {"\xFF\x0A", "a JPEG XL image", as_png},
    {"8BPS\0"sv, "a Photoshop image", as_png},
    {"gimp xcf", "a GIMP image", as_png},
    {"qoif\0"sv, "a QOI image", as_png},
    {"v/1\x01", "an OpenEXR image", as_png},
    {"\0\0\x01\0"sv, "an icon", as_png},
    {"Pf\n", "a PFM image", as_png},
    {"PF\n", "a PFM image", as_png},
    {"%PDF-", "a PDF document", as_png},
    {"\x89PNG", "a PNG image", as_map},
    {"\xFF\xD8\xFF", "a JPEG image", as_map},
    {"PK\x03\x04", "a ZIP archive, as .xlsx, .ods and .npz files are", "export the table as CSV, or unpack it"},
    {"\xD0\xCF\x11\xE0", "an Excel or Office document", as_csv},
    {"\x93NUMPY", "a numpy .npy file", "write the array with numpy.savetxt"},
    {"\x80\x04\x95", "a Python pickle", "write the array with numpy.savetxt"},
    {"\x80\x05\x95", "a Python pickle", "write the array with numpy.savetxt"},
    {"MATLAB ", "a MATLAB file", as_csv},
    {"\x89HDF", "an HDF5 file", as_csv},
    {"PAR1\x15", "a Parquet file", as_csv},
    {"SQLite format 3", "an SQLite database", as_csv},
    {"#ROSBAG", "a ROS bag", "save the map with map_saver"},
    {"\x89MCAP", "an MCAP recording", "save the map with map_saver"},
    {"\x1F\x8B", "gzip data", unpack},
    {"1AY&SY", "bzip2 data", unpack, 4},
    {"\xFD"
     "7zXZ",
     "xz data", unpack},
    {"\x28\xB5\x2F\xFD", "zstd data", unpack},
    {"7z\xBC\xAF", "a 7-Zip archive", unpack},
    {"Rar!\x1A", "a RAR archive", unpack},
    {"ustar", "a tar archive", unpack, 257},
    {"\x7F"
     "ELF",
     "a program", as_map},
});

} // namespace

void refuse_known_binary(std::string_view bytes, const Location& where) {
    for (const Signature& signature : signatures) {
        if (bytes.size() > signature.offset && bytes.substr(signature.offset).starts_with(signature.bytes)) {
            throw InputError(Location{where.file}, "this is {}, which cannot be read as it is; {}", signature.what,
                             signature.advice);
        }
    }
}

} // namespace gridpath
