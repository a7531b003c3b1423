// Water that stands over a centimetre above or below the sea is not part of it.
KERNEL Mask isOffSeaLevel(Real waterLevel, float seaLevel) {
  precise Real above = waterLevel - seaLevel;
  return absOf(above) > 0.01f;
}
