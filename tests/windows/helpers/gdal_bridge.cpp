// Stands in for one of GDAL's programs under Wine, by running the host's own. It goes by the name
// of its file, or as gdal_bridge.exe by its first argument. Wine can start a Linux program but not
// wait for it, so the two talk through files.

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>

namespace {

std::string onHost(const std::filesystem::path& word) {
  if (!word.is_absolute()) return word.string();
  using Convert = char* (*)(const wchar_t*);
  const auto address = reinterpret_cast<void (*)()>(
      GetProcAddress(GetModuleHandleW(L"kernel32.dll"), "wine_get_unix_file_name"));
  return reinterpret_cast<Convert>(address)(word.c_str());
}

std::string takeFile(const char* name) {
  std::ostringstream text;
  text << std::ifstream(name, std::ios::binary).rdbuf();
  std::filesystem::remove(name);
  return text.str();
}

}  // namespace

int wmain(int count, wchar_t** words) {
  _setmode(_fileno(stdin), _O_BINARY);
  std::ofstream("bridge.in", std::ios::binary) << std::cin.rdbuf();
  {
    std::ofstream list("bridge.words", std::ios::binary);
    const std::string name = std::filesystem::path(words[0]).stem().string();
    if (name != "gdal_bridge") list << name << '\0';
    for (int k = 1; k < count; ++k) list << onHost(words[k]) << '\0';
  }
  std::ofstream("bridge.sh", std::ios::binary)
      << "export PATH=/usr/bin:/bin; mapfile -d '' words <bridge.words\n"
         "\"${words[@]}\" <bridge.in >bridge.out 2>bridge.err\n"
         "echo $? >bridge.new && mv bridge.new bridge.status\n";

  std::wstring command = L"Z:\\bin\\bash bridge.sh";
  STARTUPINFOW startup = {};
  startup.cb = sizeof startup;
  PROCESS_INFORMATION started = {};
  if (CreateProcessW(L"Z:\\bin\\bash", command.data(), nullptr, nullptr, FALSE, 0, nullptr, nullptr,
                     &startup, &started) == 0) {
    return 127;
  }
  while (!std::filesystem::exists("bridge.status")) Sleep(5);
  // In text mode, so that the lines end as a Windows program's do.
  std::cout << takeFile("bridge.out");
  std::cerr << takeFile("bridge.err");
  return std::stoi(takeFile("bridge.status"));
}
