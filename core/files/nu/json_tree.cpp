#include "files/nu/json_tree.hpp"

#include "base/error.hpp"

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

/// Takes the events of nlohmann's SAX parser.
class TreeBuilder {
public:
    explicit TreeBuilder(const File& file) : file_(file) {}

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
        if (position > file_.bytes.size()) {
            reject("{}: the JSON is cut short", file_.name);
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
    JsonTree tree_;
    std::vector<std::size_t> open_;
    std::string key_;
};

} // namespace

JsonTree parse_json_tree(const File& file) {
    // Commas and braces each stand for a value, so most oversized files are refused before anything is built.
    const auto marks =
        std::count_if(file.bytes.begin(), file.bytes.end(), [](char c) { return c == ',' || c == '{'; });
    check_value_count(file, static_cast<std::size_t>(marks));
    // For an error message the parser spells out each line end since the last token, which takes seconds and
    // gigabytes after millions of them. Spaces it only copies.
    std::string text = file.bytes;
    std::replace_if(
        text.begin(), text.end(), [](char c) { return c == '\n' || c == '\r' || c == '\t'; }, ' ');
    TreeBuilder builder(file);
    nlohmann::json::sax_parse(text, &builder);
    return builder.take();
}

} // namespace warpline
