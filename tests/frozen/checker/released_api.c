/* C lets a function be declared twice only if both agree, so this compiles only while today's
 * header keeps what releases promised. */

#include <skerry/skerry.h>

#include "../data/api.txt"
