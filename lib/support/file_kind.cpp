#include <support/file_kind.hpp>

#include <array>
#include <utility>

namespace gavotte {

std::string_view describe_binary_file(std::string_view start) {
    using namespace std::string_view_literals;
    using Signature = std::pair<std::string_view, std::string_view>;
    static constexpr auto signatures = std::to_array<Signature>({
        {"\x1f\x8b", "compressed with gzip; unpack it, or pipe it through zcat"},
        {"\xfd"
         "7zXZ",
         "compressed with xz; unpack it, or pipe it through xzcat"},
        {"\x28\xb5\x2f\xfd", "compressed with zstd; unpack it, or pipe it through zstdcat"},
        {"7z\xbc\xaf", "a compressed 7-Zip archive; unpack it"},
        {"Rar!\x1a", "a compressed RAR archive; unpack it"},
        {"PK\x03\x04",
         "a compressed ZIP archive, or an .xlsx, .ods or .docx file; unpack it, or save it as CSV "
         "or text"},
        {"\xd0\xcf\x11\xe0", "an .xls or .doc file; save it as CSV or text"},
        {"{\\rtf", "an RTF document; save it as plain text"},
        {"%PDF-", "a PDF document; copy its text into a file"},
        {"\x89PNG", "a PNG image; type the puzzle"},
        {"\xff\xd8\xff", "a JPEG image; type the puzzle"},
        {"GIF89a", "a GIF image; type the puzzle"},
        {"\x93NUMPY", "a NumPy .npy file; write it with numpy.savetxt"},
        {"PAR1\x15", "a Parquet table; save it as CSV"},
        {"MATLAB 5.0 MAT", "a MATLAB .mat file; write it with writematrix"},
        {"SQLite format 3\0"sv, "an SQLite database; export it as CSV"},
    });
    for (const auto& [signature, description] : signatures)
        if (start.starts_with(signature)) return description;
    // The fourth byte is the size of its blocks.
    if (start.size() >= 10 && start.starts_with("BZh") && start.substr(4, 6) == "1AY&SY")
        return "compressed with bzip2; unpack it, or pipe it through bzcat";
    return "";
}

}  // namespace gavotte
