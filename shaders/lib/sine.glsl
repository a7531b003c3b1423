// sin(2π · turns), within 3e-7: Taylor's series about the nearest zero.
KERNEL Real sineOfTurns(Real turns) {
  precise Real raised = turns + 0.5f;
  precise Real phase = turns - floorOf(raised);
  precise Real mirrored = 0.5f - absOf(phase);
  precise Real angle = flipSign(minOf(absOf(phase), mirrored), asBits(phase)) * 6.28318531f;
  precise Real squared = angle * angle;
  precise Real tail = -1.98412698e-4f + squared * (2.75573192e-6f - squared * 2.50521084e-8f);
  precise Real series = -0.166666667f + squared * (8.33333333e-3f + squared * tail);
  precise Real sine = angle + angle * squared * series;
  return sine;
}

KERNEL Real cosineOfTurns(Real turns) {
  precise Real ahead = turns + 0.25f;
  return sineOfTurns(ahead);
}
