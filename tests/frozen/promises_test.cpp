// What releases promised, and that the frozen data leaves nothing out.

#include <iterator>
#include <map>
#include <regex>

#include "engine/layers/biome.h"
#include "engine/recipe/migration.h"
#include "engine/recipe/presets.h"
#include "engine/recipe/recipe_json.h"
#include "support/program_fixture.h"

namespace skerry {
namespace {

class Promises : public ProgramTest {
 protected:
  static std::vector<std::string> linesOf(const std::string& file) {
    std::istringstream text(contentOf(data / file));
    std::vector<std::string> lines;
    for (std::string line; std::getline(text, line);) lines.push_back(line);
    return lines;
  }

  static std::set<std::string> hashedNames() {
    std::set<std::string> names;
    for (const std::string& line : linesOf("hashes.txt")) {
      names.insert(line.substr(0, line.find(' ')) + ".json");
    }
    return names;
  }

  static Recipe frozenRecipe(const std::string& file) {
    return parseRecipe(contentOf(data / "recipes" / file));
  }

  static inline const std::filesystem::path data = SKERRY_SOURCE_DIR "/tests/frozen/data";
};

TEST_F(Promises, EveryFrozenRecipeHasItsHash) {
  EXPECT_EQ(hashedNames(), namesIn(data / "recipes"));
}

TEST_F(Promises, ThePresetsAreTheFrozenOnes) {
  std::set<std::string> frozen;
  for (const std::string& file : hashedNames()) {
    if (file.starts_with("preset-")) frozen.insert(file);
  }
  for (const std::string& name : presetNames()) {
    const std::string file = "preset-" + name + ".json";
    ASSERT_EQ(frozen.erase(file), 1U) << name << " is not frozen";
    EXPECT_EQ(findPreset(name), frozenRecipe(file)) << name;
  }
  EXPECT_THAT(frozen, testing::IsEmpty());
}

TEST_F(Promises, FrozenRecipesUseEveryChoiceAndChangeEveryKey) {
  std::set<std::string> used;
  const auto note = [&](const std::string& owner, const Settings& settings) {
    for (const Parameter& parameter : settings.table()) {
      if (!settings.applies(parameter)) continue;
      const Setting& value = settings[parameter.name];
      const std::string key = owner + "." + parameter.name;
      if (value != parameter.defaultValue) used.insert(key);
      used.insert(key + "=" + formatSetting(value));
    }
  };
  for (const std::string& file : hashedNames()) {
    const Recipe recipe = frozenRecipe(file);
    note("world", recipe.world);
    for (const Layer& layer : recipe.layers) {
      if (layer.enabled()) note(layer.type->name, layer.settings);
    }
  }

  const auto expectUsed = [&](const std::string& owner, const ParameterTable& table) {
    for (const Parameter& parameter : table) {
      if (parameter.name == "label" || parameter.name == "enabled") continue;
      // These work the same way in every layer.
      const bool isCommon = parameter.name == "blend" || parameter.name == "output";
      if (isCommon && owner != "noise") continue;
      const std::string key = owner + "." + parameter.name;
      EXPECT_TRUE(used.contains(key)) << "no frozen recipe changes " << key;
      if (parameter.type != ParameterType::Choice) continue;
      for (const std::string& choice : parameter.choices) {
        EXPECT_TRUE(used.contains(key + "=" + formatSetting(choice)))
            << "no frozen recipe has " << key << "=" << choice;
      }
    }
  };
  expectUsed("world", worldParameters());
  for (const LayerType& type : layerTypes()) expectUsed(type.name, type.parameters);
}

TEST_F(Promises, FrozenRecipesAreTheSameOnceSavedAgain) {
  for (const std::string& file : hashedNames()) {
    EXPECT_EQ(parseRecipe(formatRecipe(frozenRecipe(file))), frozenRecipe(file)) << file;
  }
}

// keys.txt has a line for each default, each end of a range and each choice. "default@2" replaces
// an earlier line's default from format 2 on.
TEST_F(Promises, KeysKeepTheirDefaultsAndTakeWhatTheyTook) {
  const std::regex form(R"((\w+)\.(\w+) (default|takes)(?:@(\d+))? (.*))");
  for (int format = 1; format <= recipeFormatVersion; ++format) {
    const auto omitting = [&](const std::string& owner) {
      const bool isLayer = owner != "world" && owner != "region" && owner != "camera";
      return parseRecipe(fmt::format(R"({{"skerry": {}, "layers": [{}]}})", format,
                                     isLayer ? fmt::format(R"({{"type": "{}"}})", owner) : ""));
    };
    std::map<std::string, bool> keepsDefault;
    for (const std::string& line : linesOf("keys.txt")) {
      SCOPED_TRACE(line);
      std::smatch parts;
      ASSERT_TRUE(std::regex_match(line, parts, form));
      const std::string owner = parts[1];
      const std::string key = parts[2];
      const Recipe recipe = omitting(owner);
      Recipe assigned = recipe;
      EXPECT_NO_THROW(applyAssignment(assigned, fmt::format("{}.{}={}", owner, key, parts.str(5))));
      if (parts[3] != "default" || (parts[4].matched && std::stoi(parts[4]) > format)) continue;
      const std::string_view current =
          recipe.layers.empty() ? std::string_view(key) : currentKey(layerType(owner), key);
      keepsDefault[fmt::format("{}.{}", owner, current)] = assigned == recipe;
    }
    for (const auto& [key, isKept] : keepsDefault) {
      EXPECT_TRUE(isKept) << key << " has another default in format " << format;
    }
    for (const LayerType& type : layerTypes()) {
      for (const Parameter& parameter : layerKeys(type)) {
        EXPECT_THAT(keepsDefault,
                    testing::Contains(testing::Key(type.name + "." + parameter.name)));
      }
    }
  }
}

TEST_F(Promises, SketchesKeepTheirKeysAndChoices) {
  constexpr bool hasSketches = SKERRY_LAB;
  if (!hasSketches) GTEST_SKIP();
  const nlohmann::json listing = printedJson("skerry list --json");
  std::set<std::string> offered;
  for (const nlohmann::json& sketch : listing["sketches"]) {
    for (const nlohmann::json& parameter : sketch["parameters"]) {
      const std::string key = sketch.value("name", "") + "." + parameter.value("name", "");
      offered.insert(key);
      for (const std::string& choice : parameter.value("choices", std::vector<std::string>()))
        offered.insert(fmt::format("{}={}", key, choice));
    }
  }
  for (const std::string& line : linesOf("sketches.txt"))
    EXPECT_TRUE(offered.contains(line)) << line;
}

TEST_F(Promises, BiomeIdsKeepTheirNames) {
  std::vector<std::string> names;
  for (const auto& biome : biomes()) names.push_back(biome.name);
  EXPECT_EQ(names, linesOf("biomes.txt"));
}

TEST_F(Promises, TheLibraryExportsTheReleasedSymbols) {
  const std::string declarations = contentOf(data / "api.txt");
  const std::regex function(R"( (skerry_\w+)\()");
  const std::set<std::string> released(
      std::sregex_token_iterator(declarations.begin(), declarations.end(), function, 1), {});
  std::istringstream symbols(outputOf("nm -D --defined-only -j '" SKERRY_LIBRARY "'"));
  EXPECT_EQ(std::set<std::string>(std::istream_iterator<std::string>(symbols), {}), released);
}

// The bindings' own tests call these. This catches a name that is changed along with its test.
TEST_F(Promises, TheBindingsKeepTheirNames) {
  const std::map<std::string, std::string> sources = {{"python", "python/skerry/*.py"},
                                                      {"javascript", "javascript/src/*.ts"},
                                                      {"csharp", "csharp/Runtime/*.cs"},
                                                      {"godot", "godot/addon/skerry_*.gd"}};
  std::map<std::string, std::set<std::string>> words;
  for (const auto& [binding, files] : sources) {
    // Without comments, which may still mention an old name.
    std::istringstream text(outputOf(fmt::format(
        R"(cd '{}/src/bindings' && cat {} | grep -vE '^\s*(//|/?\*|# |##)' | grep -oE '\w+')",
        SKERRY_SOURCE_DIR, files)));
    words[binding] = {std::istream_iterator<std::string>(text), {}};
  }
  for (const std::string& line : linesOf("bindings.txt")) {
    const std::size_t space = line.find(' ');
    EXPECT_TRUE(words.at(line.substr(0, space)).contains(line.substr(space + 1))) << line;
  }
}

TEST_F(Promises, AnExportedPngOpensAndGivesItsOwnPixelsAgain) {
  for (const std::string file : {"export.png", "export-format2.png"}) {
    copy_file(data / file, file);
    printed(fmt::format("skerry export {} -o new.png --size 65", file));
    EXPECT_EQ(readWithGdal("new.png"), readWithGdal(file)) << file;
  }
}

// commands.txt is a transcript: "$ " starts a command, and the other lines are what they print.
TEST_F(Promises, ScriptsPrintWhatTheyPrinted) {
  std::string script = "set -eo pipefail\n";
  std::string expected;
  const std::regex needsLab("skerry (analyze|mimic|sketch) ");
  bool isLeftOut = false;
  for (const std::string& line : linesOf("commands.txt")) {
    const bool isCommand = line.starts_with("$ ");
    if (isCommand) isLeftOut = !SKERRY_LAB && std::regex_search(line, needsLab);
    if (line.starts_with("$ skerry render ")) isLeftOut = !SKERRY_WINDOW;
    if (isLeftOut) continue;
    if (!isCommand) expected += line + "\n";
    // set -e overlooks a failure before "&&".
    if (isCommand) script += line.substr(2) + "\ntest $? = 0\n";
  }
  EXPECT_EQ(printed(script), expected);
}

}  // namespace
}  // namespace skerry
