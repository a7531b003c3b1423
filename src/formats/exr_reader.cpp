#include <IexBaseExc.h>
#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfInputFile.h>

#include "engine/core/error.h"
#include "formats/image_reader.h"

namespace skerry {
namespace {

const char* heightChannelOf(const Imf::ChannelList& channels) {
  for (const char* name : {"Y", "R"}) {
    if (channels.findChannel(name) != nullptr) return name;
  }
  if (channels.begin() == channels.end()) throw InputError("it has no channels");
  return channels.begin().name();
}

}  // namespace

DecodedImage readExr(const std::filesystem::path& file) {
  try {
    Imf::InputFile input(file.c_str());
    const Imath::Box2i window = input.header().dataWindow();
    DecodedImage image(std::int64_t{window.max.x} - window.min.x + 1,
                       std::int64_t{window.max.y} - window.min.y + 1, ImageUnit::Metres);
    Imf::FrameBuffer frame;
    frame.insert(heightChannelOf(input.header().channels()),
                 Imf::Slice::Make(Imf::FLOAT, image.values.data(), window));
    input.setFrameBuffer(frame);
    input.readPixels(window.min.y, window.max.y);
    return image;
  } catch (const Iex::BaseExc& error) {
    throw InputError(std::string("it is not a sound EXR: ") + error.what());
  }
}

}  // namespace skerry
