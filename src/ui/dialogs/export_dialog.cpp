#include "ui/dialogs/export_dialog.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/error.h"
#include "engine/core/units.h"
#include "platform/folder_listing.h"
#include "platform/process.h"
#include "ui/charts/charts.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/file_browser.h"
#include "ui/dialogs/region_preview.h"
#include "ui/kit/fields.h"
#include "ui/kit/surfaces.h"

namespace skerry {
namespace {

namespace fs = std::filesystem;

constexpr double mostSamplesAcross = 1 << 20;

std::string formatTitle(Format format) {
  return "." + formatInfo(format).extension;
}

/// A `value` of 0 stands for `usual`, whatever that comes to be.
void wholeNumberRow(const std::string& name, Range range, const std::string& help, double usual,
                    int& value) {
  double number = value == 0 ? usual : value;
  numberRow(Parameter::integer(name, 0, range, help), number, false);
  value = number == usual ? 0 : static_cast<int>(number);
}

void wholePairRow(const std::string& name, Range range, const std::string& help, int& x, int& y) {
  const double width = fieldLabel(displayName(name), help);
  const Vec2 pair{static_cast<double>(x), static_cast<double>(y)};
  const Vec2 next = pairField(Parameter::integer(name, 0, range, help), pair, width).value_or(pair);
  x = static_cast<int>(next.x);
  y = static_cast<int>(next.y);
}

/// A row for a choice that may be left to the engine's rule.
template <typename Choice>
void optionalChoiceRow(const std::string& label, std::string_view help,
                       const std::vector<std::string>& labels, std::optional<Choice>& value) {
  const double width = fieldLabel(label, help);
  if (const auto picked =
          choiceField(label, labels, value ? static_cast<int>(*value) + 1 : 0, width)) {
    value = *picked == 0 ? std::nullopt : std::optional(static_cast<Choice>(*picked - 1));
  }
}

class ExportDialog : public Dialog {
 public:
  explicit ExportDialog(Session& session)
      : form_(session.exportForm),
        choices_(form_.choices),
        recipeAtStart_(session.editor.recipe()),
        preview_(session.editor) {
    if (!choices_.output.empty()) return;
    const fs::path stem = fs::path(session.editor.document().name()).stem();
    const std::string extension = form_.writesFolder() ? "" : formatTitle(*choices_.format);
    form_.setOutput(typedPath(workingFolder(session), stem.string() + extension));
    form_.setMap(std::string(choices_.map));
  }

  void dismiss(Session& session) override {
    Document& document = session.editor.document();
    while (document.recipe() != recipeAtStart_ && document.canUndo()) document.undo();
  }

  std::string title() const override { return "Export"; }
  double width() const override { return 1000; }

  bool draw(Session& session) override {
    const bool isWide = availableWidth() >= px(860);
    const auto drawPreview = [&](double side) {
      preview_.draw(session, form_.request(session.editor.document()), px(side));
    };
    if (ImGui::BeginTable("columns", isWide ? 5 : 3, ImGuiTableFlags_SizingStretchSame)) {
      ImGui::TableSetupColumn("what");
      ImGui::TableSetupColumn("gap", ImGuiTableColumnFlags_WidthFixed, px(16));
      ImGui::TableSetupColumn("where");
      if (isWide) {
        ImGui::TableSetupColumn("second gap", ImGuiTableColumnFlags_WidthFixed, px(16));
        ImGui::TableSetupColumn("preview", ImGuiTableColumnFlags_WidthFixed, px(220));
      }
      ImGui::TableNextColumn();
      drawContent(session);
      if (!isWide) drawPreview(96);
      ImGui::TableNextColumn();
      ImGui::TableNextColumn();
      drawGround(session);
      if (isWide) {
        ImGui::TableSetColumnIndex(4);
        drawPreview(220);
      }
      ImGui::EndTable();
    }
    addSpace(px(8));
    drawDestination(session);

    const ExportRequest request = form_.request(session.editor.document());
    const bool sound = drawOutlook(session, request);
    const bool replaces = form_.replacesFiles();
    const auto clicked = dialogButtons({"Cancel", replaces ? "Replace" : "Start export"}, sound);
    if (clicked == 0) dismiss(session);
    if (!sound || !(clicked == 1 || dialogConfirmed())) return !clicked;

    const Processors& processors = session.editor.processors();
    session.exportJob = std::make_unique<BackgroundExport>(
        request, form_.onGpu ? processors.gpu : processors.cpu, session.editor.workers());
    return false;
  }

 private:
  void drawTargetRow() {
    std::vector<std::string> labels = {"Any program"};
    for (const EngineInfo& info : engines()) labels.push_back(info.title);
    std::optional<Engine> engine = choices_.engine;
    optionalChoiceRow("For", "An engine gets a folder with the whole level, ready to import.",
                      labels, engine);
    form_.setEngine(engine);
  }

  void drawFormatRow() {
    const double width = fieldLabel("Format", formatInfo(*choices_.format).summary);
    const auto titleOf = [&](Format format) {
      return choices_.engine == Engine::Unity ? ".raw" : formatTitle(format);
    };
    dropdown(
        "Format", titleOf(*choices_.format), width,
        [&] {
          for (const FormatInfo& info : formats()) {
            const auto* allowed = choices_.engine ? &engineInfo(*choices_.engine).formats : nullptr;
            if (allowed && std::count(allowed->begin(), allowed->end(), info.format) == 0) continue;
            if (menuRow(titleOf(info.format),
                        {.detail = info.summary, .checked = info.format == choices_.format})) {
              form_.setFormat(info.format);
            }
          }
        },
        px(360));
  }

  void drawSizeRows() {
    const std::vector<int> usual = {257, 513, 1025, 2049, 4097, 8193, 16385};
    const std::vector<int>& sides = choices_.engine ? engineInfo(*choices_.engine).sides : usual;
    const double width = fieldLabel(choices_.tiles ? "Tile size" : "Size", "Samples in one file.");
    dropdown("Size", fmt::format("{} × {}", choices_.width, choices_.height), width, [&] {
      for (const int side : sides) {
        const std::array size = form_.sizeNear(side);
        const bool chosen = size == std::array{choices_.width, choices_.height};
        if (menuRow(fmt::format("{} × {}", size[0], size[1]), {.checked = chosen}))
          form_.setSizeNear(side);
      }
    });
    if (!choices_.engine || !engineInfo(*choices_.engine).squareOnly) {
      wholePairRow("custom_size", {1, mostSamplesAcross}, "Any width and height, in samples.",
                   choices_.width, choices_.height);
    }
  }

  void drawContent(Session& session) {
    heading("Content");
    drawTargetRow();
    drawFormatRow();
    if (!form_.writesMesh() && session.editor.terrain()) {
      const double width = fieldLabel(choices_.engine ? "Also" : "Map", "Which map to write.");
      const bool usualOnly = choices_.engine && choices_.map == "height";
      dropdown("Map to export", usualOnly ? "The usual maps only" : choices_.map, width, [&] {
        for (const std::string& map : exportMaps(session.editor.wholePlan())) {
          if (menuRow(map, {.checked = map == choices_.map})) form_.setMap(map);
        }
      });
    }
    drawSizeRows();
    if (form_.writesNormals()) {
      optionalChoiceRow("Normals", "Which way a normal map's green points.",
                        {"Automatic", "OpenGL", "DirectX"}, choices_.normals);
    }
    if (!form_.writesMesh()) return;
    numberRow(Parameter::number("max_error", 0, {0, 1e4}, "m",
                                "Removes triangles while the mesh stays this close to the ground. "
                                "At 0 every sample is a vertex.")
                  .slider(0, 10),
              choices_.mesh.maxErrorMetres);
    wholeNumberRow("texture_width", {2, 16384}, "The colour texture's width, in pixels.",
                   choices_.width, choices_.mesh.textureWidth);
    toggleRow("Water", "Adds the sea, rivers and lakes.", choices_.mesh.water);
  }

  void drawTileRows() {
    bool tiled = choices_.tiles.has_value();
    toggleRow("Tiles", "Splits the region into files that fit together exactly.", tiled);
    form_.setTiled(tiled);
    if (!tiled) return;
    Tiling tiles = *choices_.tiles;
    wholePairRow("columns,_rows", {1, 4096}, "Tiles across and down.", tiles.columns, tiles.rows);
    optionalChoiceRow("Edges", "Whether neighbours repeat the samples along their common edge.",
                      {"Automatic", "Shared", "Separate"}, tiles.edges);
    wholePairRow("shard_K_of_N", {1, 1e6},
                 "Writes one share of the tiles, to split work between machines.", tiles.shard,
                 tiles.shardCount);
    toggleRow("Resume", "Keeps the tiles in the folder that are whole and up to date.",
              tiles.resume);
    form_.setTiling(tiles);
  }

  void drawGround(Session& session) {
    heading("Region");
    Editor& editor = session.editor;
    const Settings region = editor.recipe().region;
    const Parameter& center = region.parameter("center");
    if (const auto typed =
            pairField(center, region.get<Vec2>("center"), fieldLabel("Centre", center.help))) {
      editor.set("region", "center", *typed);
    }
    double extent = region.number("extent");
    numberRow(region.parameter("extent"), extent, false);
    editor.set("region", "extent", extent);
    double rotation = region.number("rotation");
    numberRow(region.parameter("rotation"), rotation, false);
    editor.set("region", "rotation", rotation);
    if (button("Use this view", {.icon = Icon::Frame, .width = fieldLabel("", {})})) {
      session.commands.request(Action::SetRegionToView);
    }
    tooltip("Sets the region to what the window behind this shows.");
    drawTileRows();

    if (editor.processors().gpu) {
      const double width = fieldLabel(
          "Made on", "The CPU is the reference: it gives the same bits on every machine.");
      form_.onGpu = choiceField("Made on", {"CPU", "GPU"}, form_.onGpu ? 1 : 0, width)
                        .value_or(form_.onGpu ? 1 : 0) == 1;
    }
    wholeNumberRow("threads", {1, 1024}, "The result does not depend on it.", usableCores(),
                   choices_.threads);
  }

  void drawDestination(Session& session) {
    heading(form_.writesFolder() ? "Folder" : "File");
    const double width = availableWidth() - buttonWidth("Browse…") - px(6);
    if (const auto typed = textField("Output", choices_.output.string(), width)) {
      form_.setOutput(typedPath(workingFolder(session), *typed));
    }
    ImGui::SameLine();
    if (!button("Browse…")) return;
    BrowseRequest request{.title = form_.writesFolder() ? "Export to a folder" : "Export to a file",
                          .purpose = BrowsePurpose::Name,
                          .suggestion = choices_.output,
                          .accept = [this](const fs::path& path) {
                            form_.setOutput(path);
                            return true;
                          }};
    if (!form_.writesFolder()) {
      request.extensions = {formatTitle(*choices_.format)};
      for (const FormatInfo& info : formats()) request.extensions.push_back("." + info.extension);
    }
    browseFiles(session, std::move(request));
  }

  /// Says what will be made, or why nothing can be. Returns whether the export may start.
  bool drawOutlook(Session& session, const ExportRequest& request) const {
    Editor& editor = session.editor;
    addSpace(px(8));
    try {
      if (!editor.problem().empty()) throw InputError(editor.problem());
      if (!editor.terrain()) return false;
      const ExportOutline outline = checkExport(request, editor.wholePlan());
      const World& world = editor.wholePlan().world();
      const bool sixteenBits = request.map == "height" &&
                               (outline.format == Format::Png || outline.format == Format::R16);
      paragraph(fmt::format("{} × {} samples{}, {} apart.", outline.width, outline.height,
                            request.tiles ? " in each tile" : "",
                            formatQuantity(outline.stepMetres, "m")) +
                    (sixteenBits ? fmt::format(" Black is {} and white is {}.",
                                               formatQuantity(world.heightMin, "m"),
                                               formatQuantity(world.heightMax, "m"))
                                 : ""),
                theme::muted);
      if (!outline.slowness.empty()) remark(Icon::Warning, outline.slowness, theme::warning);
      for (const std::string& caution : outline.cautions)
        remark(Icon::Warning, caution, theme::warning);

      const Histogram* histogram = session.histogram.latest();
      if (sixteenBits && histogram && !editor.soloLayer() && !clippingWarning(*histogram).empty()) {
        if (button("Fit the height range")) fitHeightRange(editor, *histogram);
        ImGui::SameLine(0, px(10));
        drawTextIn(reserve({availableWidth(), controlHeight()}),
                   clippingWarning(*histogram) + " at the ends of the range.", theme::warning);
      }
      return true;
    } catch (const InputError& refusal) {
      remark(Icon::Error, refusal.what(), theme::error);
      return false;
    }
  }

  ExportForm& form_;
  ExportRequest& choices_;
  Recipe recipeAtStart_;
  RegionPreview preview_;
};

}  // namespace

void showExportDialog(Session& session) {
  session.dialogs.push_back(std::make_unique<ExportDialog>(session));
}

}  // namespace skerry
