# Writes FILES as C++ arrays. Run by skerry_embed().
set(arrays "")
set(entries "")
set(index 0)
foreach(path ${FILES})
  file(READ ${path} hex HEX)
  file(SIZE ${path} size)
  file(RELATIVE_PATH name ${ROOT} ${path})
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(APPEND arrays "const unsigned char file${index}[] = {${bytes}0};\n")
  string(APPEND entries "    {\"${name}\", {reinterpret_cast<const char*>(file${index}), ${size}}},\n")
  math(EXPR index "${index} + 1")
endforeach()
file(WRITE ${OUTPUT} "#include \"engine/core/embedded.h\"
namespace skerry {
namespace {
${arrays}}
std::span<const EmbeddedFile> ${FUNCTION}() {
  static const EmbeddedFile files[] = {
${entries}  };
  return files;
}
}
")
