#include "platform/file_dialog.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "platform/file_system.h"
#include "platform/windows/win32.h"

// After windows.h, which it needs.
#include <shobjidl.h>

namespace skerry {
namespace {

struct ComReleaser {
  void operator()(IUnknown* object) const { object->Release(); }
};
template <typename Interface>
using ComObject = std::unique_ptr<Interface, ComReleaser>;

void checkDialogCall(HRESULT result) {
  if (FAILED(result)) {
    throw Failure(fmt::format("Windows cannot show its file dialog (error {:#x})",
                              static_cast<std::uint32_t>(result)));
  }
}

void setFileTypes(IFileDialog& dialog, const FileQuestion& question) {
  std::vector<std::wstring> patterns;
  for (const std::string& extension : question.extensions) {
    const std::wstring pattern = toWide("*" + extension);
    if (std::ranges::count(patterns, pattern) == 0) patterns.push_back(pattern);
  }
  // To save is to choose one kind, whose extension the dialog then adds.
  const bool opens = question.purpose == BrowsePurpose::Open;
  if (opens) patterns = {toWide(fmt::format("*{}", fmt::join(question.extensions, ";*"))), L"*.*"};
  std::vector<COMDLG_FILTERSPEC> types(patterns.size());
  std::ranges::transform(patterns, types.begin(), [](const std::wstring& pattern) {
    return COMDLG_FILTERSPEC{pattern.c_str(), pattern.c_str()};
  });
  if (opens) types[1].pszName = L"All files";
  dialog.SetFileTypes(static_cast<UINT>(types.size()), types.data());
  dialog.SetDefaultExtension(toWide(question.extensions[0].substr(1)).c_str());
}

void startIn(IFileDialog& dialog, const std::filesystem::path& folder) {
  IShellItem* item = nullptr;
  if (FAILED(SHCreateItemFromParsingName(tidyPath(folder).c_str(), nullptr, IID_PPV_ARGS(&item))))
    return;
  dialog.SetFolder(ComObject<IShellItem>(item).get());
}

}  // namespace

std::optional<std::filesystem::path> askForFile(const FileQuestion& question) {
  [[maybe_unused]] thread_local const HRESULT started =
      CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED);
  const bool wantsFolder = question.extensions.empty();
  const bool opens = wantsFolder || question.purpose == BrowsePurpose::Open;
  IFileDialog* made = nullptr;
  checkDialogCall(CoCreateInstance(opens ? CLSID_FileOpenDialog : CLSID_FileSaveDialog, nullptr,
                                   CLSCTX_INPROC_SERVER, IID_PPV_ARGS(&made)));
  const ComObject<IFileDialog> dialog(made);

  FILEOPENDIALOGOPTIONS options = FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR | FOS_PATHMUSTEXIST;
  if (wantsFolder) options |= FOS_PICKFOLDERS;
  if (question.purpose == BrowsePurpose::Open) options |= FOS_FILEMUSTEXIST;
  checkDialogCall(dialog->SetOptions(options));
  dialog->SetTitle(toWide(question.title).c_str());
  startIn(*dialog, question.folder);
  if (!wantsFolder) {
    setFileTypes(*dialog, question);
    dialog->SetFileName(toWide(question.name).c_str());
  }

  const HRESULT shown = dialog->Show(GetActiveWindow());
  if (shown == HRESULT_FROM_WIN32(ERROR_CANCELLED)) return std::nullopt;
  checkDialogCall(shown);
  IShellItem* item = nullptr;
  checkDialogCall(dialog->GetResult(&item));
  wchar_t* name = nullptr;
  checkDialogCall(ComObject<IShellItem>(item)->GetDisplayName(SIGDN_FILESYSPATH, &name));
  std::filesystem::path chosen = name;
  CoTaskMemFree(name);
  // Windows adds its extension after one that no program has registered, such as .r16.
  const std::string typed = lowerCase(chosen.stem().extension().string());
  if (!opens && std::ranges::count(question.extensions, typed) > 0) chosen.replace_extension();
  return chosen;
}

}  // namespace skerry
