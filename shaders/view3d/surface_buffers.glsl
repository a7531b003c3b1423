// What the surface pass leaves for the lighting.

// The sRGB colour, and how much of the pixel a wire covers.
layout(location = 0) out vec4 surfaceColor;
// The normal east and north, the water's depth and the horizon, encoded as in the chunk.
layout(location = 1) out vec4 surfaceShape;
// The distance ahead, the hollowness, 1 for inland water, and 1 on a rock or 2 on a tree.
layout(location = 2) out vec4 surfacePlace;
// As src/view3d/chunk_shade.h has it.
layout(location = 3) out vec4 surfaceWoods;
// The shares of rock, scree, gravel and sand, and of snow, grass, soil and road.
layout(location = 4) out vec4 surfaceStonyLooks;
layout(location = 5) out vec4 surfaceSoftLooks;
