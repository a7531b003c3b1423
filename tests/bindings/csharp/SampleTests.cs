using System;
using System.Linq;
using System.Reflection;
using System.Threading;
using Skerry;
using Skerry.Samples;
using UnityEngine;

// The Unity sample, against FakeUnity.
static class SampleTests
{
    const BindingFlags Private = BindingFlags.NonPublic | BindingFlags.Instance;

    static void Send(TerrainTiles tiles, string message) =>
        typeof(TerrainTiles).GetMethod(message, Private).Invoke(tiles, null);

    static TerrainTiles Enabled(TerrainTiles tiles)
    {
        Terrain.made.Clear();
        tiles.viewer = new Transform { position = new Vector3(-1, 0, 1) };
        tiles.tileSize = 128;
        tiles.cells = 32;
        Send(tiles, "OnEnable");
        return tiles;
    }

    static void RunUntil(TerrainTiles tiles, int made)
    {
        for (; Terrain.made.Count < made && tiles.enabled; Thread.Sleep(1)) Send(tiles, "Update");
    }

    static TerrainLayer[] Layers(params string[] names) =>
        Array.ConvertAll(names, name => new TerrainLayer { name = name });

    public static void TilesHoldTheWorldsGroundWhereTheyStand()
    {
        TerrainTiles tiles = Enabled(new TerrainTiles
        {
            rings = 1,
            layers = Layers("Grass", "forest", "soil", "sand", "rock", "snow"),
            prefabs = new[] { new GameObject(), new GameObject() },
        });
        RunUntil(tiles, 9);
        Expect.Same(Terrain.made.Select(t => t.gameObject.transform.position.x).Distinct()
                                .OrderBy(x => x), new float[] { -256, -128, 0 });
        Expect.True(Terrain.made.Any(t => t.terrainData.trees.Length > 0), "there are trees");
        foreach (Terrain terrain in Terrain.made)
        {
            Vector3 corner = terrain.gameObject.transform.position;
            TerrainData data = terrain.terrainData;
            Expect.Near(corner.y + data.heights[5, 32] * data.size.y,
                        tiles.World.Point("height", corner.x + 128, corner.z + 20), 1e-3);
            for (int k = 0; k < 6; k++)
            {
                string channel = "material_" + tiles.layers[k].name.ToLowerInvariant();
                Expect.Near(data.weights[5, 20, k],
                            tiles.World.Point(channel, corner.x + 82, corner.z + 22), 1e-5);
            }
            Item[] items = tiles.World.Scatter(corner.x, corner.z, corner.x + 128, corner.z + 128);
            Expect.Equal(data.trees.Length, items.Length);
            for (int k = 0; k < items.Length; k++)
            {
                Expect.Near(corner.x + data.trees[k].position.x * 128, items[k].X, 1e-3);
                Expect.Near(corner.z + data.trees[k].position.z * 128, items[k].Y, 1e-3);
            }
        }
    }

    public static void TilesFollowTheViewerAndGoWithTheComponent()
    {
        TerrainTiles tiles = Enabled(new TerrainTiles { preset = "dunes", rings = 0 });
        RunUntil(tiles, 1);
        tiles.viewer.position.x += 256;
        RunUntil(tiles, 2);
        Expect.Same(Terrain.made.Select(t => t.terrainData.isDestroyed), new[] { true, false });
        Send(tiles, "OnDisable");
        Expect.True(Terrain.made.All(t => t.gameObject.isDestroyed), "none is left");
    }

    public static void ImagesComeFromTextAssets()
    {
        TerrainTiles tiles = Enabled(new TerrainTiles
        {
            recipe = new TextAsset { text = RecipeTests.Picture("maps/hill.r16") },
            images = new[] { new TextAsset { name = "hill.r16", bytes = RecipeTests.Levels } },
        });
        Expect.Near(tiles.World.Point("height", 0, 5), 1000, 1e-3);
    }

    public static void ALayerThatNamesNoMaterialIsReported()
    {
        TerrainTiles tiles = Enabled(new TerrainTiles { preset = "dunes", layers = Layers("tar") });
        RunUntil(tiles, 1);
        Expect.True(Debug.logged.Message.Contains("material_tar"), "the log names it");
    }
}
