// The arguments of the bases that take any lattice transform, in up to four dimensions.

const int maxOctaves = 24;
const int maxAxes = 4;

struct Axis {
  // The lattice coordinate: signed cells per position unit, in 2^-64, and its value at the origin.
  // Skew, rotation and frequency are all in these.
  UniformWide perEast;
  UniformWide perNorth;
  UniformWide offset;
  // How far a step east or north goes along the same axis before skewing. The longer step is 1.
  float east;
  float north;
};

struct Octave {
  Axis axes[maxAxes];
  // Along the two lattice vectors that span a world with a period.
  Repeat repeats[2];
  // If not 0, that world is instead a torus in four dimensions, made of two circles this large.
  float torusRadius;
  // Poisson noise's tile of points.
  Repeat tile;
  uint tileStart;
  float wavelength;
  float amplitude;
  // Ridged and billow fractals add foldBias + foldFactor·|signal|.
  float foldBias;
  float foldFactor;
  // What all finer octaves add on average, which a view puts in their place.
  float finerMean;
  // What the basis's slope adds to the slope that damps finer octaves.
  float damping;
};

struct Args {
  int octaveCount;
  uint folded;
  // Nonzero if inputs 0 and 1 move each sample east and north, in metres.
  uint warped;
  uint damped;
  // Its meaning is the basis's own.
  uint variant;
  // Nonzero to turn each gradient in the plane by a right angle.
  uint complement;
  // value·scale + bias lies in [−1, 1], and so does slope·slopeScale.
  float scale;
  float bias;
  float slopeScale;

  // Nonzero to give the basis's slope across the grain in place of its value.
  uint differentiates;
  uint hasGrain;
  // The grain's bearing, and the input that adds degrees to it, or −1.
  float grainTurns;
  int grainInput;

  // Nonzero if the world has a period. Each row is a lattice vector; they are square to each other.
  uint wraps;
  uint repeatRows[maxAxes * maxAxes];
  // Periods per position unit, and the lattice's skew, for the torus.
  UniformWide periodRate;
  float skew;

  float jitter;
  int fadeOrder;
  uint wave;
  float stripes;
  // 3D gradients, up to the sign of each component.
  float gradientsU[16];
  float gradientsV[16];
  float gradientsW[16];
  Octave octaves[maxOctaves];
};
BIND_ARGS
