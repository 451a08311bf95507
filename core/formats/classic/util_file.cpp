#include "formats/classic/util_file.hpp"

#include "base/text.hpp"

#include <utility>

namespace warpline {
namespace {

ByteReader util_record_at(const ByteReader& file, int offset) {
    return file.part(offset + 4, file.u16(offset + 2), "a record");
}

bool util_is_current(const ByteReader& file, const TurnStamp& stamp) {
    if (file.i16(0) != static_cast<int>(UtilType::Control)) {
        reject("{}: does not start with PHost's control record", file.source());
    }
    const ByteReader control = util_record_at(file, 0).part(0, 56, "the control record");
    return stamp ==
           TurnStamp{std::string(control.raw(0, record_size::timestamp)), control.i16(18), control.i16(20)};
}

bool names_configuration(std::string_view name) {
    return lower_case(name) == "pconfig.src";
}

} // namespace

UtilFile::UtilFile(const ByteReader& file, const TurnStamp& stamp, Warnings& warnings) {
    attempt(warnings, "the rest of the file is ignored", [&] {
        if (!util_is_current(file, stamp)) {
            warnings.push_back(fmt::format("{} is not from this turn, and is ignored", file.source()));
            return;
        }
        for (int offset = 0; offset < file.size();) {
            const ByteReader record = util_record_at(file, offset);
            records_[static_cast<UtilType>(file.i16(offset))].push_back(record);
            offset += 4 + record.size();
        }
    });
}

const Records& UtilFile::records(UtilType type) const {
    static const Records none;
    const auto found = records_.find(type);
    return found != records_.end() ? found->second : none;
}

const ByteReader* UtilFile::control() const {
    const Records& found = records(UtilType::Control);
    return found.empty() ? nullptr : &found.front();
}

std::optional<File> UtilFile::configuration(Warnings& warnings) const {
    constexpr int not_first = 2;
    constexpr int not_last = 4;
    std::optional<File> found;
    const auto take = [&](const ByteReader& record, std::string_view text) {
        found = File{fmt::format("pconfig.src in {}", record.source()), std::string(text)};
    };
    for (const ByteReader& record : records(UtilType::Configuration)) {
        take(record, record.bytes());
    }
    each_record(records(UtilType::AttachedFile), warnings, [&](const ByteReader& record) {
        if (names_configuration(record.text(0, 12))) {
            take(record, record.from(13, "an attached file").bytes());
        }
    });
    std::string parts;
    each_record(records(UtilType::FilePart), warnings, [&](const ByteReader& record) {
        if (!names_configuration(record.text(2, record.u8(1)))) {
            return;
        }
        if ((record.u8(0) & not_first) == 0) {
            parts.clear();
        }
        parts += record.from(2 + record.u8(1), "an attached file").bytes();
        if ((record.u8(0) & not_last) == 0) {
            take(record, std::exchange(parts, {}));
        }
    });
    return found;
}

} // namespace warpline
