/* Skerry's runtime library: the terrain of a recipe, with the same bits as the program exports.
 *
 * Lengths are metres; x is east and y is north, within 1e9 m of the origin. Text is UTF-8.
 * Every call runs on the caller's thread, and none throws or aborts. Calls on one world may
 * overlap, except with its destruction. */

#ifndef SKERRY_SKERRY_H
#define SKERRY_SKERRY_H

#include <stddef.h>
#include <stdint.h>

/* Without dllimport, the same header serves the DLL and the static library. */
#if defined(_WIN32) && defined(SKERRY_BUILDING_LIBRARY)
#define SKERRY_API __declspec(dllexport)
#elif defined(_WIN32)
#define SKERRY_API
#else
#define SKERRY_API __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* What the functions that return an int mean by it. After an error, skerry_last_error() says more,
 * and the contents of any output are unspecified. */
enum {
  SKERRY_OK = 0,
  SKERRY_ERROR_FAILED = 1,   /* such as running out of memory */
  SKERRY_ERROR_ARGUMENT = 2, /* such as a null pointer, an unknown channel, a place off the world */
  SKERRY_CANCELLED = 3       /* only from a call that takes a skerry_is_cancelled */
};

/* The message of this thread's last failed call, or "". Valid until its next one fails. */
SKERRY_API const char* skerry_last_error(void);

/* The library's version, as "MAJOR.MINOR.PATCH". */
SKERRY_API const char* skerry_version(void);

/* ---- Worlds ---- */

typedef struct skerry_world skerry_world;

/* Compiles a recipe, given as its JSON text or as a preset's name, such as "alps". On failure,
 * returns null and leaves a message in `error`, cut to fit; `error` may be null. Refuses a recipe
 * that needs an image. */
SKERRY_API skerry_world* skerry_world_create(const char* recipe_json, char* error,
                                             size_t error_size);

/* The pixels of an image layer. */
typedef struct skerry_image {
  int32_t width;
  int32_t height;
  /* width * height values, north row first. NaN marks a pixel with no data. */
  const float* values;
  /* 0 if the values run from 0 for black to 1 for white, which the layer maps to its `low` and
   * `high`, as with PNG and r16. 1 if they are metres, as with TIFF and EXR. */
  int32_t in_metres;
} skerry_image;

/* Fills `image`, which starts as zeros, for the `path` in the recipe, and returns 0; or returns
 * anything else to fail the creation. The values are copied before the next call, and before
 * creation returns. */
typedef int (*skerry_load_image)(void* user_data, const char* path, skerry_image* image);

/* Sets `bytes` and `size` to the contents of the file at `path`, and returns 0; or returns anything
 * else to fail the creation. `path` is as the recipe has it, so a relative one starts at the
 * recipe's folder. The bytes must last until the next call, or until creation returns. The library
 * decodes PNG, TIFF and raw files, with the same bits as the program. */
typedef int (*skerry_read_file)(void* user_data, const char* path, const void** bytes,
                                size_t* size);

/* Zero the struct, and set `size` to sizeof(skerry_options). Later versions add to its end. */
typedef struct skerry_options {
  size_t size;
  /* The most memory that baked islands and rivers keep between calls. 0 is 256 MiB. */
  size_t cache_bytes;
  /* Called during creation only. May be null. */
  skerry_load_image load_image;
  /* Passed to both callbacks. */
  void* user_data;
  /* Called during creation only, unless there is a load_image. May be null. */
  skerry_read_file read_file;
  /* Changes to the recipe, applied in order: "seed=7", or "ID.KEY=VALUE" as the program's --set
   * takes it, such as "world.sea_level=20". */
  const char* const* overrides;
  size_t override_count;
} skerry_options;

/* skerry_world_create() with options, which may be null. */
SKERRY_API skerry_world* skerry_world_create_with_options(const char* recipe_json,
                                                          const skerry_options* options,
                                                          char* error, size_t error_size);

/* Does nothing with null. */
SKERRY_API void skerry_world_destroy(skerry_world* world);

/* The world's recipe as JSON, with its overrides applied and every value spelled out. It lives as
 * long as the world. Null on failure. */
SKERRY_API const char* skerry_world_recipe(const skerry_world* world);

/* The presets, in alphabetical order. Past the last, null. */
SKERRY_API int32_t skerry_preset_count(void);
SKERRY_API const char* skerry_preset_name(int32_t index);

/* ---- Sampling ---- */

/* out[j * width + i] is the value at (x0 + i * step, y0 - j * step). `step` must be above 0. */
SKERRY_API int skerry_sample_grid(const skerry_world* world, const char* channel, double x0,
                                  double y0, double step, int32_t width, int32_t height,
                                  float* out);

/* xy holds count (x, y) pairs. */
SKERRY_API int skerry_sample_points(const skerry_world* world, const char* channel,
                                    const double* xy, size_t count, float* out);

/* Several channels of one grid, sharing their work. out[k] receives channels[k]. With detail 0 the
 * values are those of skerry_sample_grid. Above 0, features smaller than that many metres may be
 * left out; the result is then a pure function of recipe, position and detail. For distant land,
 * pass the step. */
SKERRY_API int skerry_sample_channels(const skerry_world* world, const char* const* channels,
                                      int32_t channel_count, double x0, double y0, double step,
                                      int32_t width, int32_t height, double detail,
                                      float* const* out);

/* The same at count (x, y) pairs. */
SKERRY_API int skerry_sample_channels_at(const skerry_world* world, const char* const* channels,
                                         int32_t channel_count, const double* xy, size_t count,
                                         double detail, float* const* out);

/* Writes count unit normals as (east, north, up) triples. For a grid, sample the channels
 * "normal_x", "normal_y" and "normal_z". */
SKERRY_API int skerry_sample_normals(const skerry_world* world, const double* xy, size_t count,
                                     float* out);

/* Bakes what sampling inside the box will need, so that a loading thread can take that time instead
 * of the frame thread. It changes no value. Bakes that outgrow the cache are made again. */
SKERRY_API int skerry_prepare_region(const skerry_world* world, double west, double south,
                                     double east, double north);

/* Returns anything but 0 to stop a call. It is asked every few milliseconds, on that call's thread.
 */
typedef int (*skerry_is_cancelled)(void* user_data);

/* skerry_prepare_region() for sampling with this detail. `is_cancelled` may be null. Bakes that
 * were finished before a cancellation are kept. */
SKERRY_API int skerry_prepare_detail(const skerry_world* world, double west, double south,
                                     double east, double north, double detail,
                                     skerry_is_cancelled is_cancelled, void* user_data);

/* ---- Physics ---- */

/* Where a ray meets the ground. Triples are (east, north, up). */
typedef struct skerry_hit {
  double position[3];
  /* From the ray's origin. */
  double distance;
  float normal[3];
  /* 0 if the ray met nothing, and the rest is then 0 too. */
  int32_t found;
} skerry_hit;

/* Finds the first ground along a ray, within max_distance. `direction` need not have a length of 1.
 * A ray that starts under the ground meets it at once. Water does not stop a ray. */
SKERRY_API int skerry_cast_ray(const skerry_world* world, const double origin[3],
                               const double direction[3], double max_distance, skerry_hit* hit);

/* Heights that the ground inside the box stays between. They come from close samples and a margin,
 * so a lone pinnacle under 1 m wide that a threshold cuts from noise can escape them. */
SKERRY_API int skerry_height_bounds(const skerry_world* world, double west, double south,
                                    double east, double north, double* low, double* high);

/* ---- Scatter ---- */

enum { SKERRY_ITEM_TREE = 0, SKERRY_ITEM_ROCK = 1 };

/* Something that a scatter layer has placed. */
typedef struct skerry_item {
  double x;
  double y;
  /* The same in every call, for a game to remember that it was felled. */
  uint64_t id;
  /* Of the ground. */
  float height;
  /* A tree's height or a rock's width, in metres. */
  float size;
  /* Degrees clockwise from north. */
  float heading;
  int32_t kind;
  int32_t biome;
  /* See skerry_scatter_layer_id(). */
  int32_t layer;
  /* From 0 up to 1. Those below any one rank are spread evenly, for thinning with distance. */
  float rank;
  /* 0. */
  uint32_t reserved;
} skerry_item;

/* Finds the items with west <= x < east and south <= y < north, so boxes that share an edge share
 * no item. Sets `count` to how many there are, and writes the first `capacity` of them. `items` may
 * be null if that is 0. */
SKERRY_API int skerry_scatter(const skerry_world* world, double west, double south, double east,
                              double north, skerry_item* items, size_t capacity, size_t* count);

/* The id of each enabled scatter layer, from 0. It lives as long as the world; past the last, null.
 */
SKERRY_API const char* skerry_scatter_layer_id(const skerry_world* world, int32_t layer);

/* ---- Names ---- */

/* The world's channels, "height" first. A name lives as long as the world; past the last, null. */
SKERRY_API int32_t skerry_channel_count(const skerry_world* world);
SKERRY_API const char* skerry_channel_name(const skerry_world* world, int32_t index);

/* The values that 16-bit exports of the channel map to 0 and 65535. */
SKERRY_API int skerry_channel_range(const skerry_world* world, const char* channel, double* low,
                                    double* high);

/* The "biome" channel holds ids from 0 to the count less one. Ids never change their meaning. The
 * name of an unknown id is null. The "color" channel holds 0xRRGGBB as a whole number. */
SKERRY_API int32_t skerry_biome_count(void);
SKERRY_API const char* skerry_biome_name(int32_t id);

#ifdef __cplusplus
}
#endif

#endif
