#pragma once

#include <array>

namespace skerry {

enum class Icon {
  Add,
  Brush,
  Check,
  Close,
  Collapsed,
  Copy,
  Delete,
  Dice,
  Done,
  Error,
  Expanded,
  Export,
  File,
  Folder,
  Frame,
  Gallery,
  Grid,
  Hidden,
  Home,
  Lake,
  Land,
  Layers,
  NewFolder,
  Paint,
  Pause,
  Place,
  Plateau,
  Play,
  Pointer,
  Range,
  Redo,
  Reset,
  River,
  Road,
  Sea,
  Section,
  Select,
  Site,
  Solo,
  StepBack,
  StepOn,
  Sun,
  Swap,
  Undo,
  Up,
  Valley,
  Visible,
  Warning,
  World,
  None,
};

/// In Material Icons, indexed by Icon.
inline constexpr std::array<char16_t, static_cast<int>(Icon::None)> iconCodePoints = {
    0xe145,  // Add
    0xe3ae,  // Brush
    0xe5ca,  // Check
    0xe5cd,  // Close
    0xe5cc,  // Collapsed
    0xe14d,  // Copy
    0xe92e,  // Delete
    0xeb40,  // Dice
    0xe92d,  // Done
    0xe001,  // Error
    0xe5cf,  // Expanded
    0xe2c4,  // Export
    0xe24d,  // File
    0xe2c7,  // Folder
    0xe3c2,  // Frame
    0xe3b6,  // Gallery
    0xe5c3,  // Grid
    0xe8f5,  // Hidden
    0xe88a,  // Home
    0xe798,  // Lake
    0xe2db,  // Land
    0xe53b,  // Layers
    0xe2cc,  // NewFolder
    0xe243,  // Paint
    0xe034,  // Pause
    0xe55f,  // Place
    0xe25a,  // Plateau
    0xe037,  // Play
    0xe569,  // Pointer
    0xe564,  // Range
    0xe15a,  // Redo
    0xe042,  // Reset
    0xe155,  // River
    0xef3b,  // Road
    0xe176,  // Sea
    0xe6e1,  // Section
    0xef52,  // Select
    0xe7f1,  // Site
    0xe3b4,  // Solo
    0xe045,  // StepBack
    0xe044,  // StepOn
    0xe430,  // Sun
    0xe8d4,  // Swap
    0xe166,  // Undo
    0xe5d8,  // Up
    0xe8e3,  // Valley
    0xe8f4,  // Visible
    0xf083,  // Warning
    0xe80b,  // World
};

}  // namespace skerry
