// Colours as sRGB components from 0 to 255.

struct Rgb {
  Real red;
  Real green;
  Real blue;
};

// From 0xRRGGBB.
KERNEL Rgb unpackRgb(Bits packedColor) {
  precise Rgb color;
  color.red = toReal(packedColor >> 16);
  color.green = toReal((packedColor >> 8) & 255u);
  color.blue = toReal(packedColor & 255u);
  return color;
}

KERNEL Rgb lerpRgb(Rgb from, Rgb to, Real share) {
  precise Rgb color;
  color.red = lerp(from.red, to.red, share);
  color.green = lerp(from.green, to.green, share);
  color.blue = lerp(from.blue, to.blue, share);
  return color;
}

KERNEL Real roundedComponent(Real component) {
  precise Real raised = clampTo(component, 0.0f, 255.0f) + 0.5f;
  return floorOf(raised);
}

// 0xRRGGBB as a whole number.
KERNEL Real packRgb(Rgb color) {
  precise Real whole = roundedComponent(color.red) * 65536.0f +
                       roundedComponent(color.green) * 256.0f + roundedComponent(color.blue);
  return whole;
}

// Water darkens quickly at first. It is halfway to `deep` at a depth of 1 / `inverseHalfDepth`.
KERNEL Rgb waterColor(Rgb shallow, Rgb deep, Real depth, float inverseHalfDepth) {
  precise Real murk = 1.0f + maxOf(depth, 0.0f) * inverseHalfDepth;
  return lerpRgb(deep, shallow, reciprocal(murk));
}
