#include "view3d/baked_textures.h"

#include "view3d/ground_patterns.h"
#include "view3d/tree_sprites.h"

namespace skerry {
namespace {

template <typename Make>
PatternTexels bakedInTurn(int count, Make make) {
  PatternTexels all;
  for (int index = 0; index < count; ++index) {
    const PatternTexels part = make(index);
    all.insert(all.end(), part.begin(), part.end());
  }
  return all;
}

GlTexture makeLayeredTexture(const PatternTexels& texels, int side, GLint wrap) {
  GlTexture texture = makeGlTexture();
  glBindTexture(GL_TEXTURE_2D_ARRAY, texture.get());
  glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
  glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_S, wrap);
  glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_T, wrap);
  glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, side, side,
               static_cast<int>(texels.size()) / (side * side), 0, GL_RGBA, GL_UNSIGNED_BYTE,
               texels.data());
  glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
  return texture;
}

}  // namespace

GlTexture makeGroundPatternTexture() {
  static const PatternTexels texels = bakedInTurn(groundPatternCount, [](int index) {
    return makeGroundPattern(static_cast<GroundPattern>(index));
  });
  return makeLayeredTexture(texels, patternSide, GL_REPEAT);
}

GlTexture makeTreeSpriteTexture() {
  static const PatternTexels texels = bakedInTurn(treeShapeCount, makeTreeSprites);
  return makeLayeredTexture(texels, treeSpriteSide, GL_CLAMP_TO_EDGE);
}

}  // namespace skerry
