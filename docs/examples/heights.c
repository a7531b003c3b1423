/* Prints a recipe's height and biome at some points:
 *
 *   skerry recipe landmass > world.json
 *   cc heights.c $(pkg-config --cflags --libs skerry) -o heights
 *   ./heights world.json 0,0 -250.5,1000
 */
#include <skerry/skerry.h>
#include <stdio.h>

int main(int argc, char** argv) {
  static char recipe[4 << 20];
  FILE* file = argc > 2 ? fopen(argv[1], "rb") : NULL;
  if (file == NULL) {
    fprintf(stderr, "usage: heights RECIPE.json X,Y ...\n");
    return 2;
  }
  recipe[fread(recipe, 1, sizeof recipe - 1, file)] = '\0';
  fclose(file);

  char error[256];
  skerry_world* world = skerry_world_create(recipe, error, sizeof error);
  if (world == NULL) {
    fprintf(stderr, "%s\n", error);
    return 1;
  }

  int status = 0;
  for (int i = 2; i < argc && status == 0; ++i) {
    double xy[2];
    float height;
    float biome;
    if (sscanf(argv[i], "%lf,%lf", &xy[0], &xy[1]) != 2) {
      fprintf(stderr, "%s is not X,Y\n", argv[i]);
      status = 2;
    } else if (skerry_sample_points(world, "height", xy, 1, &height) != SKERRY_OK ||
               skerry_sample_points(world, "biome", xy, 1, &biome) != SKERRY_OK) {
      fprintf(stderr, "%s\n", skerry_last_error());
      status = 1;
    } else {
      printf("%.17g %s\n", height, skerry_biome_name((int32_t)biome));
    }
  }
  skerry_world_destroy(world);
  return status;
}
