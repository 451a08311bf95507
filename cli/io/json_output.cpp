#include "io/json_output.hpp"

#include <nlohmann/json.hpp>

namespace warpline::cli {

std::string json_text(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void print_json(const Console& console, const Json& json) {
    console.line("{}", json_text(json));
}

} // namespace warpline::cli
