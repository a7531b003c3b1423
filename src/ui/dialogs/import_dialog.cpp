#include "ui/dialogs/import_dialog.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "engine/core/text.h"
#include "engine/core/units.h"
#include "engine/recipe/recipe_json.h"
#include "formats/exported_map.h"
#include "formats/image_reader.h"
#include "formats/side_files.h"
#include "import/imported_recipe.h"
#include "platform/files.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/file_browser.h"
#include "ui/kit/fields.h"
#include "ui/kit/surfaces.h"

namespace skerry {
namespace {

std::filesystem::path freeRecipeName(const std::filesystem::path& data) {
  for (int number = 1;; ++number) {
    std::filesystem::path name =
        data.parent_path() / (numbered(data.stem().string(), number) + ".json");
    if (!isTaken(name)) return name;
  }
}

class ImportDialog : public Dialog {
 public:
  ImportDialog(Workers& workers, std::vector<std::filesystem::path> files)
      : files_{.paths = std::move(files)}, reading_(workers), saving_(workers) {
    const auto data = std::ranges::find_if_not(files_.paths, isSideFileName);
    first_ = wholePath(data != files_.paths.end() ? *data : files_.paths[0]);
    isPlain_ = isPlainMap(first_);
    recipeFile_ = freeRecipeName(first_);
  }

  std::string title() const override { return "Import a map"; }
  double width() const override { return 480; }

  bool draw(Session& session) override {
    if (isSaving_) return drawSaving(session);
    followReading();
    if (map_) {
      drawFindings();
    } else if (reading_.current()) {
      remark(Icon::Error, reading_.error(), theme::error);
      markLandmark("import failure", reserve({0, 0}));
    } else {
      paragraph("Reading " + first_.filename().string() + "…", theme::muted);
    }
    addSpace(px(8));
    isPlain_ ? drawPictureChoices() : drawDataChoices();
    if (map_) drawPlacing();

    const std::optional<int> chosen = dialogButtons({"Cancel", "Import"}, map_.has_value());
    if (!map_ || (chosen != 1 && !dialogConfirmed())) return !chosen;
    if (map_->converted) {
      ++saveCount_;
      isSaving_ = true;
      requestFrame();
      return true;
    }
    afterSavingWork(session, [&session, loaded = importedMap(*map_)] {
      session.files.openNew(loaded);
      session.editor.select("map");
    });
    return false;
  }

 private:
  void followReading() {
    const ImportRequest request{files_, assignments_};
    const MapImport* map = reading_.ask(readCount_, [request] { return surveyMap(request); });
    if (!map_ && reading_.current() && reading_.error().empty()) map_ = *map;
    // The dialog grows to hold the answer in the frame after this.
    if (std::exchange(isAnswered_, reading_.current()) != reading_.current()) requestFrame();
  }

  void readAgain() {
    ++readCount_;
    map_.reset();
    requestFrame();
  }

  void drawFindings() const {
    const std::string name = files_.paths.size() > 1 ? "The map" : first_.filename().string();
    paragraph(
        fmt::format("{} has {} × {} pixels.{}", name, map_->columns, map_->rows,
                    !isPlain_        ? ""
                    : map_->isPlaced ? " It was exported at this size."
                                     : " Its size is a guess: correct it if you know better."),
        theme::muted);
    for (const std::string& note : map_->remarks.notes) paragraph(note + ".", theme::muted);
    for (const std::string& warning : map_->remarks.warnings)
      remark(Icon::Warning, warning, theme::warning);
  }

  void drawDataChoices() {
    const double unitWidth = fieldLabel("Height unit", "Auto goes by what the data says.");
    if (const auto unit = choiceField("height_unit", {"Auto", "Metres", "Feet"},
                                      static_cast<int>(files_.heightUnit), unitWidth)) {
      files_.heightUnit = static_cast<HeightUnit>(*unit);
      readAgain();
    }
    const double crsWidth = fieldLabel("CRS", "The data's coordinate system, such as EPSG:27700.");
    const auto crs = textField("crs", files_.crs, crsWidth, {.hint = "As the data says"});
    if (crs && *crs != files_.crs) {
      files_.crs = *crs;
      readAgain();
    }
  }

  void drawPictureChoices() {
    const Settings given = givenMapKeys(assignments_).settings;
    const auto assign = [&](const std::string& key, const Setting& value) {
      assignments_.push_back(fmt::format("map.{}={}", key, formatSetting(value)));
      readAgain();
    };
    const auto choiceRow = [&](const std::string& key, int chosen) {
      const Parameter& parameter = given.parameter(key);
      std::vector<std::string> labels;
      for (const std::string& choice : parameter.choices) labels.push_back(displayName(choice));
      const double width = fieldLabel(displayName(key), parameter.help);
      if (const auto picked = choiceField(key, labels, chosen, width))
        assign(key, parameter.choices[*picked]);
    };
    const ImageOptions options = map_ ? map_->options : imageOptionsOf(given);
    choiceRow("values", static_cast<int>(options.values));
    if (!isRawName(first_)) return;
    choiceRow("raw_type", static_cast<int>(options.rawType));
    choiceRow("raw_byte_order", options.isBigEndian ? 1 : 0);
    double columns = options.rawWidth;
    numberRow(given.parameter("raw_width"), columns, false);
    if (columns != options.rawWidth) assign("raw_width", columns);
  }

  void drawPlacing() {
    MapImport& map = *map_;
    if (isPlain_) {
      numberRow(Parameter::distance("width", 0, {1, 1e8}, "From west to east, on the ground."),
                map.widthMetres, false);
    }
    const auto heightRow = [](const char* name, const char* help, double& metres) {
      numberRow(Parameter::number(name, 0, {-1e5, 1e5}, "m", help), metres, false);
    };
    if (!map.holdsMetres) {
      heightRow("height_of_black", "What a black pixel stands for.", map.heights.low);
      heightRow("height_of_white", "What a white pixel stands for.", map.heights.high);
    }
    heightRow("sea_level", "Ground below this is under water.", map.seaLevel);
    if (map.converted) {
      const double width = fieldLabel("Save as", "The recipe. The converted heights go beside it.");
      if (const auto name = textField("Save as", recipeFile_.filename().string(), width)) {
        recipeFile_ = recipeFile_.parent_path() / *name;
        if (lowerCase(recipeFile_.extension().string()) != ".json") recipeFile_ += ".json";
      }
    }
    std::string facts =
        "Pixels are " + formatQuantity(map.widthMetres / (map.columns - 1), "m") + " apart.";
    if (map.holdsMetres) {
      facts += fmt::format(" Heights run from {} to {}.", formatQuantity(map.values.low, "m"),
                           formatQuantity(map.values.high, "m"));
    }
    if (map.converted) facts += " It is saved in " + recipeFile_.parent_path().string() + ".";
    paragraph(facts, theme::muted, Font::Small);
    if (!saving_.error().empty()) remark(Icon::Error, saving_.error(), theme::error);
  }

  bool drawSaving(Session& session) {
    saving_.ask(saveCount_, [map = *map_, file = recipeFile_] {
      if (isTaken(file))
        throw InputError(quotedPath(file) + " is there already; choose another name");
      return saveImport(map, {}, file);
    });
    paragraph("Saving " + recipeFile_.filename().string() + "…", theme::muted);
    if (!saving_.current()) return true;
    isSaving_ = false;
    requestFrame();
    if (!saving_.error().empty()) return true;
    afterSavingWork(session, [&session, file = recipeFile_] {
      if (session.files.open(file)) session.editor.select("map");
    });
    return false;
  }

  ElevationFiles files_;
  std::vector<std::string> assignments_;
  std::filesystem::path first_;
  bool isPlain_ = false;
  std::filesystem::path recipeFile_;

  Query<MapImport> reading_;
  std::uint64_t readCount_ = 0;
  bool isAnswered_ = false;
  /// The answer to the last reading, with the user's corrections.
  std::optional<MapImport> map_;
  Query<std::vector<std::filesystem::path>> saving_;
  std::uint64_t saveCount_ = 0;
  bool isSaving_ = false;
};

}  // namespace

void showImportDialog(Session& session, std::vector<std::filesystem::path> files) {
  session.dialogs.push_back(
      std::make_unique<ImportDialog>(session.editor.workers(), std::move(files)));
}

void browseForMap(Session& session) {
  BrowseRequest request = heightmapRequest([&session](const std::filesystem::path& file) {
    showImportDialog(session, {file});
    return true;
  });
  request.extensions.insert(request.extensions.end(), {".hgt", ".asc", ".xyz", ".dem", ".bil",
                                                       ".flt", ".img", ".dt1", ".dt2", ".vrt"});
  browseFiles(session, std::move(request));
}

bool areMapsToImport(const std::vector<std::filesystem::path>& files) {
  const std::string start = startOfFile(files[0]);
  if (lowerCase(files[0].extension().string()) == ".json") return false;
  if (files.size() > 1) return true;
  if (start.starts_with("\x89PNG")) return !findExportedMap(files[0]);
  // A recipe may have any name, as its backups do.
  return isImageName(files[0]) || start.find("\"skerry\"") == std::string::npos;
}

}  // namespace skerry
