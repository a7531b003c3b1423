#include "ui/kit/gui.h"

#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <cmath>

#include "typefaces/font_files.h"
#include "ui/kit/icons.h"
#include "ui/kit/theme.h"

// 1.87 replaced the input arrays with events, and 1.92 made fonts load their glyphs on demand.
#define SKERRY_IMGUI_EVENTS (IMGUI_VERSION_NUM >= 18700)
#define SKERRY_IMGUI_DYNAMIC_FONTS (IMGUI_VERSION_NUM >= 19200)

namespace skerry {
namespace {

struct FontFace {
  /// In fontFiles().
  int file = 0;
  double pixels = 0;
};

/// Indexed by Font.
constexpr std::array<FontFace, 5> fontFaces = {{{0, 16}, {0, 14}, {1, 16}, {1, 19}, {2, 18}}};

float fontPixels(Font font, double scale) {
  return static_cast<float>(std::round(fontFaces[static_cast<int>(font)].pixels * scale));
}

// Fonts that load on demand follow the framebuffer by themselves.
float fontDensity(double density) {
  return SKERRY_IMGUI_DYNAMIC_FONTS ? 1 : static_cast<float>(density);
}

/// Each character as a range of its own, after `ranges`, and the zero that ends the list.
std::vector<ImWchar> rangesWith(std::vector<ImWchar> ranges, const std::set<char16_t>& characters) {
  for (const char16_t character : characters) ranges.insert(ranges.end(), 2, character);
  ranges.push_back(0);
  return ranges;
}

/// Latin-1, dashes, quotes and the ellipsis, arrows, the minus sign and "almost equal".
const std::vector<ImWchar> commonRanges = {0x20,   0xff,   0x2010, 0x2026, 0x2190,
                                           0x2193, 0x2212, 0x2212, 0x2248, 0x2248};

bool isCommon(unsigned character) {
  for (std::size_t i = 0; i < commonRanges.size(); i += 2) {
    if (character >= commonRanges[i] && character <= commonRanges[i + 1]) return true;
  }
  return false;
}

}  // namespace

Gui::Gui(GLFWwindow* window) : window_(window), input_(window) {
  IMGUI_CHECKVERSION();
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.UserData = this;
  io.IniFilename = nullptr;
  // A blinking caret would keep an idle window drawing.
  io.ConfigInputTextCursorBlink = false;
#if SKERRY_IMGUI_EVENTS
  io.ConfigInputTrickleEventQueue = false;
#endif
  ImGui_ImplGlfw_InitForOpenGL(window, false);
  ImGui_ImplOpenGL3_Init("#version 330 core");
}

Gui::~Gui() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplGlfw_Shutdown();
  ImGui::DestroyContext();
}

Gui& Gui::current() {
  return *static_cast<Gui*>(ImGui::GetIO().UserData);
}

const char* Gui::version() {
  return ImGui::GetVersion();
}

void Gui::beginFrame(double nowSeconds, double scale, double density) {
  nowSeconds_ = nowSeconds;
  fontsStale_ |= std::exchange(density_, density) != density;
  if (scale != scale_) {
    scale_ = scale;
    fontsStale_ = true;
    applyTheme(scale);
  }
  if (fontsStale_) buildFonts();
  memory_.landmarks.clear();
  memory_.nextFrameSeconds = std::numeric_limits<double>::infinity();

  input_.advance(nowSeconds, typing());
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplGlfw_NewFrame();
  feedInput();
  ImGui::NewFrame();
  pushFont(Font::Body);
}

void Gui::endFrame() {
  ImGui::PopFont();
  // The shade behind a dialog appears at once, as fading it in would take a run of frames.
  ImGui::GetCurrentContext()->DimBgRatio = ImGui::GetTopMostPopupModal() ? 1.0F : 0.0F;
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  if (fontsStale_) memory_.nextFrameSeconds = nowSeconds_;
}

void Gui::finishTyping() {
  ImGui::ClearActiveID();
}

double Gui::glyphPixels() const {
#if SKERRY_IMGUI_DYNAMIC_FONTS
  return fontPixels(Font::Body, scale_) * density_;
#else
  return fonts_[static_cast<int>(Font::Body)]->FontSize;
#endif
}

bool Gui::typing() const {
  const ImGuiContext& context = *ImGui::GetCurrentContext();
  return context.ActiveId != 0 && context.ActiveId == context.InputTextState.ID;
}

void Gui::pushFont(Font font) const {
#if SKERRY_IMGUI_DYNAMIC_FONTS
  ImGui::PushFont(fonts_[static_cast<int>(font)], fontPixels(font, scale_));
#else
  ImGui::PushFont(fonts_[static_cast<int>(font)]);
#endif
}

void Gui::needGlyphs(std::string_view text) {
  const char* const end = text.data() + text.size();
  for (const char* next = text.data(); next < end;) {
    unsigned character = 0;
    next += std::max(1, ImTextCharFromUtf8(&character, next, end));
    if (character < 0x100 || character >= IM_UNICODE_CODEPOINT_INVALID || isCommon(character)) {
      continue;
    }
    fontsStale_ |= extraGlyphs_.insert(static_cast<char16_t>(character)).second;
  }
}

void Gui::drawTexture(unsigned texture, const Box& box, Vec2 uvLow, Vec2 uvHigh, double rounding) {
#if SKERRY_IMGUI_DYNAMIC_FONTS
  const ImTextureID id = texture;
#else
  const auto id = reinterpret_cast<ImTextureID>(  // NOLINT(performance-no-int-to-ptr)
      static_cast<std::uintptr_t>(texture));
#endif
  ImGui::GetWindowDrawList()->AddImageRounded(id, im(box.low), im(box.high), im(uvLow), im(uvHigh),
                                              IM_COL32_WHITE, static_cast<float>(rounding));
}

void Gui::buildFonts() {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
#if SKERRY_IMGUI_DYNAMIC_FONTS
  atlas.ClearFonts();
#else
  atlas.Clear();
#endif
  glyphRanges_ = {rangesWith(commonRanges, extraGlyphs_), rangesWith({}, extraGlyphs_),
                  rangesWith({}, {iconCodePoints.begin(), iconCodePoints.end()})};
#if !SKERRY_IMGUI_DYNAMIC_FONTS
  ImGui::GetIO().FontGlobalScale = 1 / fontDensity(density_);
#endif
  const auto fallbacks = fallbacks_.facesFor(extraGlyphs_);
  for (std::size_t i = 0; i < fonts_.size(); ++i) {
    const auto font = static_cast<Font>(i);
    const std::string_view bytes = fontFiles()[fontFaces[i].file].content;
    const float pixels = fontPixels(font, scale_) * fontDensity(density_);
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    fonts_[i] = atlas.AddFontFromMemoryTTF(const_cast<char*>(bytes.data()),
                                           static_cast<int>(bytes.size()), pixels, &config,
                                           glyphRanges_[font == Font::Icons ? 2 : 0].data());
    if (font == Font::Icons) continue;
    for (const auto& [file, faceIndex] : fallbacks) {
      ImFontConfig merged;
      merged.MergeMode = true;
      merged.FontNo = faceIndex;
      atlas.AddFontFromFileTTF(file.c_str(), pixels, &merged, glyphRanges_[1].data());
    }
  }
#if !SKERRY_IMGUI_DYNAMIC_FONTS
  // The back end makes the first texture itself.
  if (ImGui::GetFrameCount() > 0) {
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
  }
#endif
  fontsStale_ = false;
}

void Gui::feedInput() {
  ImGuiIO& io = ImGui::GetIO();
  for (const InputEvent& event : input_.events()) {
    if (event.kind == InputEvent::Kind::Wheel) {
      ImGui_ImplGlfw_ScrollCallback(window_, event.amount.x, event.amount.y);
    } else if (event.kind == InputEvent::Kind::Character) {
      io.AddInputCharacter(event.code);
    } else if (event.kind == InputEvent::Kind::Key) {
      // Newer back ends look the letter up themselves.
      const int key = SKERRY_IMGUI_EVENTS ? event.code : event.letter;
      ImGui_ImplGlfw_KeyCallback(window_, key, glfwGetKeyScancode(event.code),
                                 event.down ? GLFW_PRESS : GLFW_RELEASE, 0);
    }
  }

  // The back end has read the devices as they are now, which may be ahead of the events.
  const ImVec2 pointer = im(input_.pointer().value_or(Vec2{-FLT_MAX, -FLT_MAX}));
#if SKERRY_IMGUI_EVENTS
  io.AddKeyEvent(commandKeyIsCmd ? ImGuiMod_Super : ImGuiMod_Ctrl, input_.control());
  io.AddKeyEvent(ImGuiMod_Shift, input_.shift());
  io.AddMousePosEvent(pointer.x, pointer.y);
  for (int button = 0; button < 3; ++button) {
    io.AddMouseButtonEvent(button, input_.buttonDown(button));
  }
#else
  io.MousePos = pointer;
  for (int button = 0; button < 3; ++button) io.MouseDown[button] = input_.buttonDown(button);
#endif
}

}  // namespace skerry
