// In pixels, as drawn.
uniform vec2 pictureSize;

// Jimenez's interleaved gradient noise (2014), from -0.5 to 0.5, and shifted for each sample.
float dither() {
  float noise = 52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715)));
  return fract(noise + 0.5 * cameraJitter.x * pictureSize.x) - 0.5;
}
