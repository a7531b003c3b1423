#pragma once

// What the commands that draw a scene share.

#include <span>

#include "cli/command.h"
#include "engine/core/settings.h"
#include "lab/scene/scene.h"

namespace skerry {

/// `own`, and then --seed, --set, --size and --json.
std::vector<Option> withSceneOptions(std::vector<Option> own, const std::string& setHelp);

std::uint32_t seedOf(const Arguments& arguments);

/// Applies each "KEY=VALUE", and warns of keys that the choices leave without effect.
void applySettings(Settings& settings, const std::vector<std::string>& assignments);

/// Where the flag `key` says to save a scene, and how wide. The constructor checks both, so that a
/// mistake is found before the work is done. `formats` are the extensions allowed besides .png.
class ScenePicture {
 public:
  ScenePicture(const Arguments& arguments, const std::string& key,
               const std::vector<std::string>& formats = {".svg"});
  bool wanted() const { return !file_.empty(); }
  /// Does nothing unless wanted().
  void save(const Scene& scene) const;

 private:
  std::string file_;
  int widthPixels_ = 0;
};

/// The members of a JSON object, without its braces.
std::string jsonMembers(std::span<const Figure> figures);

}  // namespace skerry
