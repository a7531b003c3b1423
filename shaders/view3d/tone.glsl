// A polynomial within half a percent of the sRGB curve.
vec3 toLinear(vec3 encoded) {
  return encoded * (encoded * (encoded * 0.3053 + 0.6822) + 0.0125);
}

// A film-like curve: a slight toe, true mid-tones, and highlights that roll off towards white.
vec3 toDisplay(vec3 radiance) {
  float luminance = dot(radiance, vec3(0.2126, 0.7152, 0.0722));
  vec3 exposed = radiance * (1.45 * (luminance + 0.04) / (luminance + 0.09));
  vec3 compressed = exposed * inversesqrt(1.0 + exposed * exposed);
  return max(1.055 * pow(compressed, vec3(1.0 / 2.4)) - 0.055, 0.0);
}
