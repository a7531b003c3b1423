#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <tuple>

#include "engine/layers/image.h"
#include "engine/recipe/recipe.h"

namespace skerry {

/// Images from the disk, kept decoded from one recipe to the next. Not for several threads at once.
class ImageFiles final : public ImageSource {
 public:
  /// Starts a recipe whose paths are relative to `folder`. Images that it does not name are kept
  /// only while some plan has them.
  void beginRecipe(const Recipe& recipe, std::filesystem::path folder);

  std::shared_ptr<const Image> load(const std::string& path, const ImageOptions& options) override;

 private:
  /// The file, its time and size, and how it is read.
  using Key = std::tuple<std::filesystem::path, std::int64_t, std::uint64_t, ImageOptions>;
  struct Entry {
    std::weak_ptr<const Image> lent;
    std::shared_ptr<const Image> kept;
  };

  std::filesystem::path folder_;
  std::map<Key, Entry> entries_;
};

}  // namespace skerry
