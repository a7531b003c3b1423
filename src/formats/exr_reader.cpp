#include <IexBaseExc.h>
#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfInputFile.h>

#include <algorithm>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "formats/image_reader.h"
#include "platform/files.h"

namespace skerry {
namespace {

// In the order of the alphabet.
std::vector<std::string> exrChannelNames(const Imf::ChannelList& channels) {
  std::vector<std::string> names;
  for (auto channel = channels.begin(); channel != channels.end(); ++channel) {
    names.emplace_back(channel.name());
  }
  if (names.empty()) throw InputError("it has no channels");
  return names;
}

// Without the name of its layer: "Z" for "Depth.Z".
std::string exrRoleOf(const std::string& channel) {
  return channel.substr(channel.rfind('.') + 1);
}

std::string heightChannelOf(const std::vector<std::string>& names, ImageValues values) {
  for (const char* name : {"Y", "R"}) {
    if (std::ranges::count(names, name) > 0) return name;
  }
  if (values == ImageValues::Original) return names[0];
  for (const char* role : {"Y", "R", "Z"}) {
    if (const auto found = std::ranges::find(names, role, exrRoleOf); found != names.end())
      return *found;
  }
  const auto isNotAlpha = [](const std::string& name) { return exrRoleOf(name) != "A"; };
  const auto found = std::ranges::find_if(names, isNotAlpha);
  return found != names.end() ? *found : names[0];
}

// Whether a channel other than alpha differs from the one that was read, along the middle row.
bool hasOtherExrData(Imf::InputFile& input, const std::vector<std::string>& names,
                     const ImagePixels& pixels) {
  const Imath::Box2i window = input.header().dataWindow();
  const int middle = pixels.height() / 2;
  std::vector<float> row(pixels.width());
  for (const std::string& name : names) {
    if (exrRoleOf(name) == "A") continue;
    const Imf::Channel& channel = input.header().channels()[name];
    if (channel.xSampling != 1 || channel.ySampling != 1) return true;
    Imf::FrameBuffer frame;
    frame.insert(name, Imf::Slice::Make(Imf::FLOAT, row.data(),
                                        {window.min.x, window.min.y + middle}, pixels.width(), 1));
    input.setFrameBuffer(frame);
    input.readPixels(window.min.y + middle);
    for (int i = 0; i < pixels.width(); ++i) {
      if (pixelHasData(row[i]) && row[i] != pixels.get(i, middle)) return true;
    }
  }
  return false;
}

}  // namespace

DecodedImage readExr(const std::filesystem::path& file, ImageValues values) {
  try {
    Imf::InputFile input(pathToOpen(file).string().c_str());
    const Imath::Box2i window = input.header().dataWindow();
    DecodedImage image(std::int64_t{window.max.x} - window.min.x + 1,
                       std::int64_t{window.max.y} - window.min.y + 1,
                       values == ImageValues::Range ? ImageUnit::Fraction : ImageUnit::Metres);
    const std::vector<std::string> names = exrChannelNames(input.header().channels());
    const std::string chosen = heightChannelOf(names, values);
    Imf::FrameBuffer frame;
    frame.insert(chosen, Imf::Slice::Make(Imf::FLOAT, image.pixels.firstPixel(), window,
                                          sizeof(float), sizeof(float) * image.pixels.stride()));
    input.setFrameBuffer(frame);
    input.readPixels(window.min.y, window.max.y);

    if (names.size() > 1 && exrRoleOf(chosen) == "A") {
      image.facts.warnings.push_back("has the channels " + commaList(names) +
                                     R"(, and its alpha is read; set "values" to "auto")");
    } else if (names.size() > 1 && hasOtherExrData(input, names, image.pixels)) {
      image.facts.warnings.push_back("has the channels " + commaList(names) + ", and only " +
                                     chosen + " is read");
    }
    warnOfOblongPixels(input.header().pixelAspectRatio(), 1, image.facts);
    return image;
  } catch (const Iex::BaseExc& error) {
    throw InputError(std::string("it is not a sound EXR: ") + error.what());
  }
}

}  // namespace skerry
