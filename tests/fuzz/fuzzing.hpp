#pragma once

#include "disk/folder.hpp"

#include <string>
#include <string_view>
#include <vector>

// A file in targets/ defines `seeds` and `run`, and becomes the program fuzz-<its name>.
namespace warpline::fuzzing {

/// Valid inputs to start from.
std::vector<std::string> seeds();

/// May throw InputError. Anything else that goes wrong is a finding.
void run(std::string_view input);

/// Aborts with `fault` unless that is empty.
void expect_no_fault(const std::string& fault);

/// Several files as one input, and back.
std::string bundle(const FileSet& files);
FileSet unbundle(std::string_view input);

/// Reads a game folder in memory, and checks what the rules rely on. `files` replace those of `base`.
void load_classic(const FileSet& files, const FileSet& base = {});

/// A small PHost game to which a target adds its file.
const FileSet& phost_game();

} // namespace warpline::fuzzing
