#include "formats/classic/byte_reader.hpp"

#include "base/error.hpp"

namespace warpline {

ByteReader::ByteReader(File file) : file_(std::make_shared<File>(std::move(file))), bytes_(file_->bytes) {
    if (bytes_.size() > limits::classic_file_bytes) {
        reject("{}: larger than the limit of {} bytes", source(), limits::classic_file_bytes);
    }
}

std::string_view ByteReader::within(std::int64_t offset, std::int64_t length, const char* what) const {
    if (offset < 0 || length < 0 || offset + length > size()) {
        reject("{}: cut short or damaged: no room for {} at byte {} (the file has {} bytes)", source(), what,
               file_offset(offset), file_->bytes.size());
    }
    return bytes_.substr(static_cast<std::size_t>(offset), static_cast<std::size_t>(length));
}

std::string_view ByteReader::raw(std::int64_t offset, std::int64_t length) const {
    return within(offset, length, what_);
}

std::uint32_t ByteReader::unsigned_at(std::int64_t offset, int length) const {
    const std::string_view field = raw(offset, length);
    std::uint32_t value = 0;
    for (int i = 0; i < length; ++i) {
        value |= std::uint32_t{static_cast<unsigned char>(field[i])} << (8 * i);
    }
    return value;
}

int ByteReader::checked(int value, std::int64_t offset, Range range, std::string_view field) const {
    if (!range.holds(value)) {
        reject("{}: the {} of {} at byte {} is {}, not from {} to {}", source(), field, what_,
               file_offset(offset), value, range.low, range.high);
    }
    return value;
}

int ByteReader::i16(std::int64_t offset, Range range, std::string_view field) const {
    return checked(i16(offset), offset, range, field);
}

int ByteReader::i32(std::int64_t offset, Range range, std::string_view field) const {
    return checked(i32(offset), offset, range, field);
}

Kilotons ByteReader::amount(std::int64_t offset, std::string_view field) const {
    return {i16(offset, valid::amount, field)};
}

std::string_view ByteReader::text(std::int64_t offset, int length) const {
    std::string_view field = raw(offset, length);
    field = field.substr(0, field.find('\0'));
    return field.substr(0, field.find_last_not_of(' ') + 1);
}

std::uint32_t ByteReader::sum() const {
    std::uint32_t total = 0;
    for (const char byte : bytes_) {
        total += static_cast<unsigned char>(byte);
    }
    return total;
}

ByteReader ByteReader::part(std::int64_t offset, std::int64_t length, const char* what) const {
    ByteReader other = *this;
    other.bytes_ = within(offset, length, what);
    other.what_ = what;
    return other;
}

Records ByteReader::records(std::int64_t offset, int count, int length, const char* what) const {
    if (count < 0) {
        reject("{}: damaged: the count of {} before byte {} is negative", source(), what_,
               file_offset(offset));
    }
    Records found;
    for (std::int64_t i = 0; i < count; ++i) {
        found.push_back(part(offset + i * length, length, what));
    }
    return found;
}

Records ByteReader::counted_records(int length, const char* what) const {
    return records(2, i16(0), length, what);
}

} // namespace warpline
