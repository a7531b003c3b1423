// Written by Skerry. Exporting again replaces it, unless you delete this line.
//
// Adds an exported level to the open scene: a terrain for each tile, with its paint layers, trees
// and rocks, and its water. What it makes is saved in a new folder beside this file.

#if UNITY_EDITOR
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Runtime.CompilerServices;
using UnityEditor;
using UnityEngine;
using UnityEngine.Rendering;

// Each export has a namespace of its own, so that a project can hold several.
namespace Skerry.Level_MENU_NAME_FINGERPRINT
{
    [Serializable]
    public class PaintLayer
    {
        public string name, file;
        public int component;
    }

    [Serializable]
    public class WaterMesh
    {
        public float[] positions;
        public int[] triangles;
    }

    [Serializable]
    public class Course
    {
        public string layer;
        public Vector3[] points;
    }

    [Serializable]
    public class Level
    {
        public int columns;
        public float spacing, height_min, height_max, sea_level;
        public Vector3 north_west;
        public string heights, color, scatter;
        public PaintLayer[] paint_layers;
        public Course[] rivers, roads;
        public WaterMesh water_mesh;
    }

    public class Importer
    {
        static readonly string[] LevelFiles = { "level.json" };
        static readonly string[] Models = { "conifer", "broadleaf", "rock" };

        readonly string folder;
        readonly string assetFolder;
        readonly GameObject root = new GameObject("MENU_NAME");
        readonly Material water;
        TerrainLayer[] paint;
        TreePrototype[] prototypes;

        [MenuItem("Tools/Import Skerry Level/MENU_NAME")]
        public static void Import()
        {
            var importer = new Importer(Path.GetDirectoryName(OwnPath()));
            foreach (string file in LevelFiles) importer.AddTile(file);
            AssetDatabase.SaveAssets();
            Undo.RegisterCreatedObjectUndo(importer.root, "Import Skerry Level");
            Selection.activeGameObject = importer.root;
        }

        static string OwnPath([CallerFilePath] string path = "") { return Path.GetFullPath(path); }

        Importer(string ownFolder)
        {
            folder = ownFolder;
            string assets = Path.GetFullPath(Application.dataPath);
            string parent = "Assets" + folder.Substring(assets.Length).Replace('\\', '/');
            assetFolder = AssetDatabase.GUIDToAssetPath(AssetDatabase.CreateFolder(parent, "Imported"));
            water = NewMaterial("Water", new Color(0.13f, 0.36f, 0.5f));
        }

        string AssetPath(string file)
        {
            return AssetDatabase.GenerateUniqueAssetPath(assetFolder + "/" + file);
        }

        T Saved<T>(T asset, string file) where T : UnityEngine.Object
        {
            AssetDatabase.CreateAsset(asset, AssetPath(file));
            return asset;
        }

        Material NewMaterial(string name, Color color)
        {
            RenderPipelineAsset pipeline = GraphicsSettings.currentRenderPipeline;
            Material material = pipeline != null ? new Material(pipeline.defaultMaterial)
                                                 : new Material(Shader.Find("Standard"));
            material.color = color;
            return Saved(material, name + ".mat");
        }

        // South row first, whatever Unity's own import settings do to the file.
        Color32[] PixelsOf(string file)
        {
            var texture = new Texture2D(2, 2, TextureFormat.RGBA32, false, true);
            texture.LoadImage(File.ReadAllBytes(Path.Combine(folder, file)));
            Color32[] pixels = texture.GetPixels32();
            UnityEngine.Object.DestroyImmediate(texture);
            return pixels;
        }

        void AddTile(string file)
        {
            var level = JsonUtility.FromJson<Level>(File.ReadAllText(Path.Combine(folder, file)));
            string name = Path.GetFileNameWithoutExtension(file);
            float side = (level.columns - 1) * level.spacing;
            var corner = new Vector3(level.north_west.x, level.height_min, level.north_west.z - side);

            // The data must be an asset before it gets paint, or that is not saved with it.
            TerrainData data = Saved(new TerrainData(), name + ".asset");
            data.heightmapResolution = level.columns;
            data.size = new Vector3(side, level.height_max - level.height_min, side);
            float[,] heights = HeightsOf(level);
            data.SetHeights(0, 0, heights);
            Paint(data, level);
            if (level.scatter != "") Plant(data, level, corner);

            GameObject ground = Terrain.CreateTerrainGameObject(data);
            ground.name = name;
            ground.transform.SetParent(root.transform);
            ground.transform.position = corner;
            ground.GetComponent<Terrain>().allowAutoConnect = true;

            float lowest = level.height_min + heights.Cast<float>().Min() * data.size.y;
            if (lowest < level.sea_level) AddSea(corner, side, level.sea_level);
            if (level.water_mesh.triangles.Length > 0) AddInlandWater(level.water_mesh, name);
            AddCourses(level.rivers, "River");
            AddCourses(level.roads, "Road");
        }

        float[,] HeightsOf(Level level)
        {
            var heights = new float[level.columns, level.columns];
            using (var words = new BinaryReader(File.OpenRead(Path.Combine(folder, level.heights))))
            {
                for (int z = 0; z < level.columns; z++)
                    for (int x = 0; x < level.columns; x++)
                        heights[z, x] = words.ReadUInt16() / 65535f;
            }
            return heights;
        }

        void Paint(TerrainData data, Level level)
        {
            int side = level.columns - 1;
            var weights = new float[side, side, level.paint_layers.Length];
            var tints = new Color[level.paint_layers.Length];
            Color32[] colors = PixelsOf(level.color);
            Color32[] splat = null;
            for (int k = 0; k < tints.Length; k++)
            {
                PaintLayer layer = level.paint_layers[k];
                if (layer.component == 0) splat = PixelsOf(layer.file);
                for (int z = 0; z < side; z++)
                {
                    Color row = Color.clear;
                    for (int x = 0; x < side; x++)
                    {
                        weights[z, x, k] = ((Color)splat[z * side + x])[layer.component];
                        row += (Color)colors[z * level.columns + x] * weights[z, x, k];
                    }
                    tints[k] += row;
                }
            }
            if (paint == null)
                paint = level.paint_layers.Select((layer, k) => NewLayer(layer.name, tints[k])).ToArray();
            data.alphamapResolution = side;
            data.terrainLayers = paint;
            data.SetAlphamaps(0, 0, weights);
        }

        // Until it is given a texture, a layer has the mean colour of the ground that it covers.
        TerrainLayer NewLayer(string name, Color sum)
        {
            Color mean = sum.a > 0 ? sum / sum.a : Color.grey;
            // Terrain shaders read alpha as smoothness.
            mean.a = 0;
            var texture = new Texture2D(1, 1);
            texture.SetPixel(0, 0, mean);
            texture.Apply();
            var layer = new TerrainLayer { diffuseTexture = Saved(texture, name + "_color.asset") };
            return Saved(layer, name + ".terrainlayer");
        }

        // Terrains scale and turn only those prefabs that have a level of detail group.
        TreePrototype StandIn(string model)
        {
            bool isRock = model == "rock";
            var prefab = new GameObject(model);
            GameObject shape = GameObject.CreatePrimitive(PrimitiveType.Sphere);
            UnityEngine.Object.DestroyImmediate(shape.GetComponent<Collider>());
            shape.transform.SetParent(prefab.transform);
            float width = isRock ? 1 : model == "conifer" ? 0.35f : 0.7f;
            shape.transform.localScale = new Vector3(width, isRock ? 0.6f : 1, width);
            shape.transform.localPosition = new Vector3(0, isRock ? 0.1f : 0.5f, 0);
            Renderer renderer = shape.GetComponent<Renderer>();
            renderer.sharedMaterial =
                NewMaterial(model, isRock ? Color.grey : new Color(0.2f, 0.37f, 0.2f));
            prefab.AddComponent<LODGroup>().SetLODs(new[] { new LOD(0.01f, new[] { renderer }) });
            GameObject saved = PrefabUtility.SaveAsPrefabAsset(prefab, AssetPath(model + ".prefab"));
            UnityEngine.Object.DestroyImmediate(prefab);
            return new TreePrototype { prefab = saved };
        }

        void Plant(TerrainData data, Level level, Vector3 corner)
        {
            if (prototypes == null) prototypes = Models.Select(StandIn).ToArray();
            var items = new List<TreeInstance>();
            foreach (string line in File.ReadLines(Path.Combine(folder, level.scatter)).Skip(1))
            {
                string[] cells = line.Split(',');
                Func<int, float> number = k => float.Parse(cells[k], CultureInfo.InvariantCulture);
                Vector3 place = new Vector3(number(3), number(4), number(5)) - corner;
                items.Add(new TreeInstance
                {
                    prototypeIndex = Array.IndexOf(Models, cells[2]),
                    position = new Vector3(place.x / data.size.x, place.y / data.size.y,
                                           place.z / data.size.z),
                    widthScale = number(6),
                    heightScale = number(6),
                    rotation = number(7) * Mathf.Deg2Rad,
                    color = Color.white,
                    lightmapColor = Color.white,
                });
            }
            data.treePrototypes = prototypes;
            data.SetTreeInstances(items.ToArray(), true);
        }

        GameObject AddChild(string name)
        {
            var child = new GameObject(name);
            child.transform.SetParent(root.transform);
            return child;
        }

        void AddSurface(string name, Vector3[] vertices, int[] triangles)
        {
            var mesh = new Mesh { indexFormat = IndexFormat.UInt32 };
            mesh.vertices = vertices;
            mesh.triangles = triangles;
            mesh.normals = Enumerable.Repeat(Vector3.up, vertices.Length).ToArray();
            GameObject surface = AddChild(name);
            surface.AddComponent<MeshFilter>().sharedMesh = Saved(mesh, name + ".asset");
            surface.AddComponent<MeshRenderer>().sharedMaterial = water;
        }

        void AddSea(Vector3 corner, float side, float height)
        {
            corner.y = height;
            Vector3 east = Vector3.right * side, north = Vector3.forward * side;
            AddSurface("Sea", new[] { corner, corner + north, corner + north + east, corner + east },
                       new[] { 0, 1, 2, 0, 2, 3 });
        }

        void AddInlandWater(WaterMesh mesh, string name)
        {
            float[] numbers = mesh.positions;
            var vertices = new Vector3[numbers.Length / 3];
            for (int i = 0; i < vertices.Length; i++)
                vertices[i] = new Vector3(numbers[3 * i], numbers[3 * i + 1], numbers[3 * i + 2]);
            AddSurface(name + "_water", vertices, mesh.triangles);
        }

        // A line renderer that is switched off holds the points, since splines need a package.
        void AddCourses(Course[] courses, string kind)
        {
            if (courses.Length == 0) return;
            Transform group = AddChild(kind + "s").transform;
            foreach (Course course in courses)
            {
                var line = new GameObject(course.layer).AddComponent<LineRenderer>();
                line.transform.SetParent(group);
                line.enabled = false;
                line.positionCount = course.points.Length;
                line.SetPositions(course.points);
            }
        }
    }
}
#endif
