#include "formats/nu/json_tree.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <nlohmann/json.hpp>

namespace warpline {
namespace {

void check_value_count(const File& file, std::size_t count) {
    if (count > limits::json_values) {
        reject("{}: holds more than the limit of {} JSON values", file.name, limits::json_values);
    }
}

/// Just past the quotation mark that closes the string at `start`.
std::size_t end_of_string(std::string_view text, std::size_t start) {
    std::size_t at = start + 1;
    while (at < text.size() && text[at] != '"') {
        at += text[at] == '\\' ? 2 : 1;
    }
    return std::min(at + 1, text.size());
}

/// Planets.nu wrote `"ships": ]` for an empty list until 2014, and `"history":1510,2620:1480,2600:` without
/// quotation marks. Both become empty lists, since the order of such a history is not known.
std::string with_old_defects_mended(std::string_view text) {
    std::string mended;
    std::size_t copied = 0;
    std::string_view key;
    for (std::size_t at = 0; at < text.size();) {
        if (text[at] == '"') {
            key = text.substr(at, end_of_string(text, at) - at);
            at += key.size();
        } else if (text[at++] == ':') {
            at = std::min(text.find_first_not_of(' ', at), text.size());
            const std::string_view rest = text.substr(at);
            std::size_t length = rest.starts_with(']') ? 1 : 0;
            if (key == "\"history\"" && !rest.empty() && rest[0] >= '0' && rest[0] <= '9') {
                length = std::min(rest.find_first_not_of("0123456789,:"), rest.size());
                length -= rest[length - 1] == ',' ? 1 : 0;
            }
            if (length > 0) {
                mended.append(text.substr(copied, at - copied)).append(fmt::format("{:{}}", "[]", length));
                copied = at += length;
            }
        }
    }
    return mended.append(text.substr(copied));
}

/// Takes the events of nlohmann's SAX parser.
class TreeBuilder {
public:
    TreeBuilder(const File& file, std::size_t length) : file_(file), length_(length) {}

    JsonTree take() { return std::move(tree_); }

    bool null() { return add({}); }
    bool boolean(bool value) { return add(value ? 1.0 : 0.0); }
    bool number_integer(std::int64_t value) { return add(static_cast<double>(value)); }
    bool number_unsigned(std::uint64_t value) { return add(static_cast<double>(value)); }
    bool number_float(double value, const std::string& /*text*/) { return add(value); }
    bool string(const std::string& text) { return add(text); }
    bool binary(const nlohmann::json::binary_t& /*bytes*/) { return null(); }
    bool start_object(std::size_t /*size*/) { return open(JsonNode::Object{}); }
    bool start_array(std::size_t /*size*/) { return open(JsonNode::Array{}); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool key(const std::string& name) {
        key_ = name;
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const std::exception& error) const {
        if (position > length_) {
            reject("{}: the JSON is cut short: its end was cut off", file_.name);
        }
        const std::string_view read = std::string_view(file_.bytes).substr(0, position);
        const bool encoding =
            std::string_view(error.what()).find("ill-formed UTF-8") != std::string_view::npos;
        reject("{}: not valid {} at line {}, byte {} of the file", file_.name, encoding ? "UTF-8" : "JSON",
               std::count(read.begin(), read.end(), '\n') + 1, position);
    }

private:
    bool add(JsonNode::Value value) {
        check_value_count(file_, tree_.size() + 1);
        tree_.push_back({std::exchange(key_, {}), std::move(value), tree_.size() + 1});
        return true;
    }

    bool open(JsonNode::Value container) {
        if (open_.size() == limits::json_depth) {
            reject("{}: the JSON is nested deeper than the limit of {} levels", file_.name,
                   limits::json_depth);
        }
        open_.push_back(tree_.size());
        return add(std::move(container));
    }

    bool close() {
        tree_[open_.back()].end = tree_.size();
        open_.pop_back();
        return true;
    }

    const File& file_;
    std::size_t length_; ///< of the text that is parsed
    JsonTree tree_;
    std::vector<std::size_t> open_;
    std::string key_;
};

} // namespace

std::string parsable_json(std::string text) {
    // For an error message the parser spells out each line end since the last token, which takes seconds and
    // gigabytes after millions of them. Spaces it only copies.
    std::replace_if(
        text.begin(), text.end(), [](char c) { return c == '\n' || c == '\r' || c == '\t'; }, ' ');
    return with_old_defects_mended(text);
}

JsonTree parse_json_tree(const File& file) {
    // Commas and braces each stand for a value, so most oversized files are refused before anything is built.
    const auto marks =
        std::count_if(file.bytes.begin(), file.bytes.end(), [](char c) { return c == ',' || c == '{'; });
    check_value_count(file, static_cast<std::size_t>(marks));
    const std::string text = parsable_json(file.bytes);
    TreeBuilder builder(file, text.size());
    nlohmann::json::sax_parse(text, &builder);
    return builder.take();
}

} // namespace warpline
