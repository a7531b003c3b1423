// Whittaker's diagram of biomes by temperature (°C) and rainfall (cm a year). The borders are
// polylines fitted to Ștefan and Levin's digitisation (plotbiomes, 2018, doi 10.5281/zenodo.7145245) of
// figure 5.5 in Ricklefs, "The Economy of Nature" (2008).

// In the order of their biome ids, from tundra.
const int climateCount = 9;

// A polyline that holds its end values is its first value plus one clamped ramp for each segment.
struct Ramp {
  float start;
  float inverseWidth;
  float rise;
};

struct Border {
  float first;
  int count;
  Ramp ramps[7];
};

// Temperature as a function of rainfall.
const int hotBorder = 0;
const int tundraBorder = 1;
const int borealBorder = 2;
// Rainfall as a function of temperature.
const int desertBorder = 3;
const int savannaBorder = 4;
const int grasslandBorder = 5;
const int woodlandBorder = 6;
const int seasonalBorder = 7;
const int borderCount = 8;

// How far a climate lies inside each of the diagram's rules, in °C or cm.
struct Margins {
  Real belowBorder[borderCount];
  Real belowPolar;
};

// How much of each biome a climate is.
struct Shares {
  Real of[climateCount];
};

KERNEL Real agreement(Real margin, float inverseFade) {
  if (inverseFade == 0.0f) return select(margin > 0.0f, 1.0f, 0.0f);
  precise Real centred = margin * inverseFade + 0.5f;
  return smoothRamp(centred, 0.0f, 1.0f);
}

// The first rule that matches wins. With fades of zero, one share is 1 and the rest are 0.
KERNEL Shares climateShares(Margins margins, float perDegree, float perCentimetre) {
  precise Shares shares;
  precise Real cool = agreement(margins.belowBorder[hotBorder], perDegree);
  precise Real left = 1.0f - cool;
  shares.of[6] = left * agreement(margins.belowBorder[desertBorder], perCentimetre);
  left = left - shares.of[6];
  shares.of[7] = left * agreement(margins.belowBorder[savannaBorder], perCentimetre);
  shares.of[8] = left - shares.of[7];

  precise Real polar = cool * agreement(margins.belowPolar, perDegree);
  left = cool - polar;
  shares.of[2] = left * agreement(margins.belowBorder[grasslandBorder], perCentimetre);
  left = left - shares.of[2];
  shares.of[3] = left * agreement(margins.belowBorder[woodlandBorder], perCentimetre);
  left = left - shares.of[3];
  precise Real tundra = left * agreement(margins.belowBorder[tundraBorder], perDegree);
  shares.of[0] = polar + tundra;
  left = left - tundra;
  shares.of[1] = left * agreement(margins.belowBorder[borealBorder], perDegree);
  left = left - shares.of[1];
  shares.of[4] = left * agreement(margins.belowBorder[seasonalBorder], perCentimetre);
  shares.of[5] = left - shares.of[4];
  return shares;
}
