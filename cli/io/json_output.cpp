#include "io/json_output.hpp"

#include <nlohmann/json.hpp>

namespace warpline::cli {

std::string json_text(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void print_json(const Console& console, const Json& json) {
    console.line("{}", json_text(json));
}

Json at_line(std::size_t line, const Json& reply) {
    Json json{{"line", line}};
    json.update(reply);
    return json;
}

} // namespace warpline::cli
