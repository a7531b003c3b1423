#include "engine/core/units.h"

#include <gtest/gtest.h>

#include "engine/layers/layer_type.h"

namespace skerry {
namespace {

TEST(Units, ReadsWhatPeopleType) {
  EXPECT_EQ(parseQuantity(" 1.5 KM", "m"), 1500);
  EXPECT_EQ(parseQuantity("-12,5m", "m"), -12.5);
  EXPECT_EQ(parseQuantity("+1e3", ""), 1000);
  for (const char* text : {"", "abc", "nan", "inf", "1e999", "3 km", "1.2.3"}) {
    EXPECT_EQ(parseQuantity(text, "cm"), std::nullopt) << text;
  }
}

TEST(Units, RefusesACommaThatMightSeparateThousands) {
  EXPECT_EQ(parseQuantity("1,500", "m"), std::nullopt);
  EXPECT_EQ(parseQuantity("0,125", "m"), 0.125);
}

TEST(Units, WritesAboutFourDigits) {
  EXPECT_EQ(formatQuantity(0.35, ""), "0.35");
  EXPECT_EQ(formatQuantity(1250.4, "m"), "1250 m");
  EXPECT_EQ(formatQuantity(-12'500, "m"), "-12.5 km");
  EXPECT_EQ(formatQuantity(30, "°"), "30°");
  EXPECT_EQ(formatQuantity(0, "m"), "0 m");
  EXPECT_EQ(formatCount(1'234'567), "1,234,567");
}

TEST(Units, RoundsToNumbersThatPrintShort) {
  EXPECT_EQ(roundStep(740), 500);
  EXPECT_EQ(roundedTo(0.2999, 0.03), 0.3);
  EXPECT_EQ(roundedTo(1234, 60), 1230);
}

TEST(Units, EverySliderGivesOnlyValuesThatItsParameterAllows) {
  for (const LayerType& type : layerTypes()) {
    for (const Parameter& parameter : type.parameters) {
      if (!std::holds_alternative<double>(parameter.defaultValue)) continue;
      SCOPED_TRACE(type.name + "." + parameter.name);
      for (int step = -1; step <= 21; ++step) {
        const double value = sliderValue(parameter, step / 20.0);
        EXPECT_NO_THROW(parameter.checked(value));
        if (parameter.type == ParameterType::Integer || step < 0 || step > 20) continue;
        EXPECT_NEAR(sliderPosition(parameter, value), step / 20.0, 0.02);
      }
    }
  }
}

}  // namespace
}  // namespace skerry
