// Positions are relative to the eye, with x east, y north and z up, and heights exaggerated.

uniform vec3 cameraRight;
uniform vec3 cameraUp;
uniform vec3 cameraForward;
// Half the picture's width and height, one metre ahead.
uniform vec2 cameraSpread;
// This sample's shift in clip space.
uniform vec2 cameraJitter;
uniform float exaggeration;
