#include "base/paths.hpp"

#include "base/text.hpp"

#ifdef _WIN32
#include <boost/nowide/convert.hpp>
#endif

namespace warpline {

std::filesystem::path path_of(std::string_view utf8) {
#ifdef _WIN32
    return boost::nowide::widen(utf8.data(), utf8.size());
#else
    return utf8;
#endif
}

std::string utf8_of(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string shown(const std::filesystem::path& path) {
    return printable(utf8_of(path));
}

} // namespace warpline
