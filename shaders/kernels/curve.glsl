// Maps input 0 through a piecewise cubic.

struct Segment {
  float startX;
  float inverseWidth;
  float startY;
  float linear;
  float quadratic;
  float cubic;
};

struct Args {
  int segmentCount;
  float endX;
  float endY;
  // The slopes that carry the curve on beyond its ends.
  float slopeBefore;
  float slopeAfter;
  Segment segments[63];
};
BIND_ARGS

KERNEL void run(CONTEXT) {
  precise Real x = readInput(at, 0);
  precise Real y = args.segments[0].startY + (x - args.segments[0].startX) * args.slopeBefore;
  for (int index = 0; index < args.segmentCount; ++index) {
    Segment segment = args.segments[index];
    precise Real t = ramp(x, segment.startX, segment.inverseWidth);
    precise Real onSegment =
        segment.startY + t * (segment.linear + t * (segment.quadratic + t * segment.cubic));
    y = select(x >= segment.startX, onSegment, y);
  }
  precise Real beyond = args.endY + (x - args.endX) * args.slopeAfter;
  writeOutput(at, 0, tamed(select(x >= args.endX, beyond, y)));
}
