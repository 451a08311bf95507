#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

// Saving to a path that the user chose, without ever costing them a game.
namespace warpline {

enum class OutputKind { Picture, Plan, DistanceTable };

/// The files and folders that a run reads, as the user named them. Empty paths are passed over.
using InputPaths = std::vector<std::filesystem::path>;

/// An InputError if `path` cannot be written, or is under any name one of `inputs` or a part of a game. A
/// plan or a distance table gives way only to another. Call it before long work, so that the refusal comes at
/// once.
void check_output(const std::filesystem::path& path, OutputKind kind, const InputPaths& inputs = {});

/// Checks so, and replaces the file.
void save_output(const std::filesystem::path& path, OutputKind kind, std::string_view bytes,
                 const InputPaths& inputs = {});

} // namespace warpline
