#include "formats/image_files.h"

#include <fmt/format.h>

#include <set>

#include "engine/core/error.h"
#include "formats/image_reader.h"
#include "platform/files.h"

namespace skerry {

void ImageFiles::beginRecipe(const Recipe& recipe, std::filesystem::path folder) {
  folder_ = std::move(folder);
  std::set<std::filesystem::path> named;
  for (const LayerFile& file : filesOf(recipe)) named.insert(fileNamedIn(folder_, file.path));
  for (auto& [key, entry] : entries_) {
    entry.kept = named.contains(std::get<0>(key)) ? entry.lent.lock() : nullptr;
  }
  std::erase_if(entries_, [](const auto& entry) { return entry.second.lent.expired(); });
}

std::shared_ptr<const Image> ImageFiles::load(const std::string& path,
                                              const ImageOptions& options) {
  const std::filesystem::path file = fileNamedIn(folder_, path);
  const auto refusal = [&](const std::string& cause) {
    return InputError(fmt::format("cannot read {}: {}", quotedPath(file), cause));
  };
  const FileFacts facts = factsOf(file);
  if (facts.problem) throw refusal(facts.problem.message());
  if (facts.kind != FileKind::File) throw refusal("it is not an ordinary file");
  try {
    Entry& entry = entries_[{file, facts.modified, facts.size, options}];
    std::shared_ptr<const Image> image = entry.lent.lock();
    // Only the version of a file that was last asked for is kept.
    for (auto& [key, other] : entries_) {
      if (std::get<0>(key) == file) other.kept.reset();
    }
    if (!image) {
      DecodedImage decoded = readImage(file, options);
      image = std::make_shared<Image>(std::move(decoded.pixels), std::move(decoded.facts));
    }
    entry = {image, image};
    return image;
  } catch (const InputError& error) {
    throw refusal(error.what());
  }
}

}  // namespace skerry
