/* C lets a function be declared twice only if both agree, so this compiles only while today's
 * header keeps what releases promised. */

#include <skerry/skerry.h>

/* The copies lack the dllimport that the header has on Windows. */
#pragma GCC diagnostic ignored "-Wattributes"

#include "../data/api.txt"
