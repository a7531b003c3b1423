#include "view3d/chunk_textures.h"

namespace skerry {

GlTexture makeFilteredTexture(const TextureFormat& format, int width, int height,
                              const void* texels) {
  GlTexture texture = makeGlTexture();
  glBindTexture(GL_TEXTURE_2D, texture.get());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
  glTexImage2D(GL_TEXTURE_2D, 0, format.internalFormat, width, height, 0, format.channels,
               format.type, texels);
  return texture;
}

ChunkTextures::ChunkTextures(const BuiltChunk& chunk)
    : color_(makeFilteredTexture({GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE}, chunkSide, chunkSide,
                                 chunk.texels.color.data())),
      shape_(makeFilteredTexture({GL_RGBA16, GL_RGBA, GL_UNSIGNED_SHORT}, chunkSide, chunkSide,
                                 chunk.texels.shape.data())) {
  glPixelStorei(GL_UNPACK_ROW_LENGTH, chunkPaddedSide);
  heights_ =
      makeFilteredTexture({GL_R32F, GL_RED, GL_FLOAT}, chunkSide, chunkSide, chunk.relief.at(0, 0));
  glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
  for (std::size_t index = 0; index < looks_.size(); ++index) {
    if (chunk.texels.looks[index].empty()) continue;
    looks_[index] = makeFilteredTexture({GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE}, chunkSide, chunkSide,
                                        chunk.texels.looks[index].data());
  }
}

void ChunkTextures::setWoods(const std::vector<std::array<std::uint8_t, 4>>& texels) {
  woods_ = makeFilteredTexture({GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE}, chunkSide, chunkSide,
                               texels.data());
}

void ChunkTextures::bindLooks(int firstUnit) const {
  for (const GlTexture& texture : looks_) {
    glActiveTexture(GL_TEXTURE0 + firstUnit++);
    glBindTexture(GL_TEXTURE_2D, texture.get());
  }
}

void ChunkTextures::setLight(const ChunkLight& light) {
  light_ = makeFilteredTexture({GL_RG16, GL_RG, GL_UNSIGNED_SHORT}, chunkSide, chunkSide,
                               light.texels.data());
}

void ChunkTextures::bind(int firstUnit) const {
  for (const GlTexture* texture : {&heights_, &color_, &shape_, &light_, &woods_}) {
    glActiveTexture(GL_TEXTURE0 + firstUnit++);
    glBindTexture(GL_TEXTURE_2D, texture->get());
  }
}

}  // namespace skerry
