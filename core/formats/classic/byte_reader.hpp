#pragma once

#include "disk/folder.hpp"
#include "formats/records.hpp"

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

namespace warpline {

/// A part of a little-endian file, which it keeps alive. Reading outside the part is an InputError that names
/// the file and `what` the part is.
class ByteReader {
public:
    ByteReader() : ByteReader(File{}) {}
    explicit ByteReader(File file);

    const std::string& source() const { return file_->name; }
    std::string_view bytes() const { return bytes_; }
    int size() const { return static_cast<int>(bytes_.size()); }

    int u8(std::int64_t offset) const { return static_cast<int>(unsigned_at(offset, 1)); }
    int u16(std::int64_t offset) const { return static_cast<int>(unsigned_at(offset, 2)); }
    int i16(std::int64_t offset) const { return static_cast<std::int16_t>(unsigned_at(offset, 2)); }
    int i32(std::int64_t offset) const { return static_cast<std::int32_t>(unsigned_at(offset, 4)); }
    std::uint32_t u32(std::int64_t offset) const { return unsigned_at(offset, 4); }
    Position position(std::int64_t offset) const { return {i16(offset), i16(offset + 2)}; }
    Kilotons amount(std::int64_t offset, std::string_view field) const;

    /// An InputError that names `field` if the value is out of range.
    int i16(std::int64_t offset, Range range, std::string_view field) const;
    int i32(std::int64_t offset, Range range, std::string_view field) const;

    std::string_view raw(std::int64_t offset, std::int64_t length) const;
    /// A padded string, still in the file's character set.
    std::string_view text(std::int64_t offset, int length) const;
    /// Of all bytes.
    std::uint32_t sum() const;

    /// `what` is a literal such as "a ship".
    ByteReader part(std::int64_t offset, std::int64_t length, const char* what) const;
    ByteReader from(std::int64_t offset, const char* what) const {
        return part(offset, size() - offset, what);
    }
    /// What the 32-bit pointer at `offset` leads to. Pointers count from 1.
    std::int64_t pointer(std::int64_t offset) const { return std::int64_t{i32(offset)} - 1; }

    std::vector<ByteReader> records(std::int64_t offset, int count, int length, const char* what) const;
    /// Records after a 16-bit count.
    std::vector<ByteReader> counted_records(int length, const char* what) const;

private:
    std::uint32_t unsigned_at(std::int64_t offset, int length) const;
    int checked(int value, std::int64_t offset, Range range, std::string_view field) const;
    std::int64_t file_offset(std::int64_t offset) const {
        return bytes_.data() - file_->bytes.data() + offset;
    }
    std::string_view within(std::int64_t offset, std::int64_t length, const char* what) const;

    std::shared_ptr<const File> file_;
    std::string_view bytes_;
    const char* what_ = "the data";
};

using Records = std::vector<ByteReader>;

} // namespace warpline
