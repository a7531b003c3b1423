#include "export/import_scripts.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/core/embedded.h"
#include "engine/core/text.h"
#include "platform/files.h"

namespace skerry {

std::span<const EmbeddedFile> engineFiles();

namespace {

std::string engineFileText(const std::string& name) {
  return std::string(std::ranges::find(engineFiles(), name, &EmbeddedFile::path)->content);
}

void fillIn(std::string& text, std::string_view blank, std::string_view value) {
  for (std::size_t at = text.find(blank); at != text.npos; at = text.find(blank, at + value.size()))
    text.replace(at, blank.size(), value);
}

// Skerry chose these names. What users name stays in the level files, as JSON strings.
std::string levelList(const ExportJob& job) {
  std::vector<std::string> names;
  names.reserve(job.tileCount());
  for (int index = 0; index < job.tileCount(); ++index)
    names.push_back(job.pathOf(*job.levelName, job.tile(index)).filename().string());
  return fmt::format(R"("{}")", fmt::join(names, R"(", ")"));
}

// The folder's name, less all that C# or a menu could take for something else.
std::string menuNameOf(const ExportJob& job) {
  std::string name = (job.folder / "").lexically_normal().parent_path().filename().string();
  std::erase_if(name, [](char letter) { return !isIdentifier({&letter, 1}); });
  return name.empty() ? "level" : name;
}

// Godot would read a table as translations, and pack heights for the GPU with a loss. It rewrites
// these notes itself, so one that exists is left alone.
void addGodotImportNotes(const ExportJob& job, FileSet& files) {
  const auto add = [&](const FileName& name, const Tile& tile, std::string_view text) {
    std::filesystem::path note = job.pathOf(name, tile);
    note += ".import";
    if (!isTaken(note)) files.add(note).write(text);
  };
  for (int index = job.tiling.shard - 1; index < job.tileCount(); index += job.tiling.shardCount) {
    if (job.scatterName) add(*job.scatterName, job.tile(index), "[remap]\n\nimporter=\"keep\"\n");
    if (job.outline.format != Format::Exr) continue;
    add(job.images.front().name, job.tile(index),
        "[remap]\n\nimporter=\"texture\"\n\n[params]\n\ncompress/mode=3\n"
        "mipmaps/generate=false\ndetect_3d/compress_to=0\n");
  }
}

}  // namespace

std::vector<ImportScript> importScriptsFor(Engine engine) {
  const auto script = [](const std::string& stem, const std::string& extension) {
    return ImportScript{stem + extension, {stem, extension}};
  };
  switch (engine) {
    case Engine::Godot:
      return {script("terrain", ".tscn"), script("skerry_level", ".gd")};
    case Engine::Blender:
      return {script("import_level", ".py")};
    case Engine::Unity:
      return {script("ImportLevel", ".cs")};
    default:
      return {};
  }
}

void addImportScripts(const ExportJob& job, const std::string& fingerprint, FileSet& files) {
  for (const ImportScript& script : job.scripts) {
    std::string text = engineFileText(script.source);
    fillIn(text, "MENU_NAME", menuNameOf(job));
    fillIn(text, "FINGERPRINT", fingerprint);
    fillIn(text, R"("level.json")", levelList(job));
    fillIn(text, "skerry_level.gd", job.scripts.back().name.whole());
    files.add(job.folder / script.name.whole()).write(text);
  }
  if (job.request.engine == Engine::Godot) addGodotImportNotes(job, files);
}

bool isImportScript(std::string_view text) {
  return text.substr(0, text.find('\n')).find("Written by Skerry") != text.npos;
}

}  // namespace skerry
