// JavaScript cannot make a function pointer, so the C API's callbacks are imports of the module,
// and these functions give their addresses.

#include "skerry/skerry.h"

#define FROM_JAVASCRIPT(name) __attribute__((import_module("callbacks"), import_name(name)))

extern "C" {

FROM_JAVASCRIPT("loadImage") int loadImageInJavaScript(void*, const char*, skerry_image*);
FROM_JAVASCRIPT("readFile") int readFileInJavaScript(void*, const char*, const void**, size_t*);
FROM_JAVASCRIPT("isCancelled") int isCancelledInJavaScript(void*);

skerry_load_image load_image_address() {
  return loadImageInJavaScript;
}

skerry_read_file read_file_address() {
  return readFileInJavaScript;
}

skerry_is_cancelled is_cancelled_address() {
  return isCancelledInJavaScript;
}
}
