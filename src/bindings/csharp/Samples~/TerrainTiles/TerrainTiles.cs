using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Threading.Tasks;
using UnityEngine;

namespace Skerry.Samples
{
    // Keeps terrain tiles around a viewer. Unity's x, y and z are Skerry's east, up and north.
    public sealed class TerrainTiles : MonoBehaviour
    {
        [Tooltip("Used if there is no recipe.")]
        public string preset = "woodland";
        public TextAsset recipe;
        [Tooltip("The recipe's images, each with .bytes added to its name.")]
        public TextAsset[] images = new TextAsset[0];
        [Tooltip("The main camera, if this is empty.")]
        public Transform viewer;

        [Tooltip("Metres along a tile's side.")]
        public float tileSize = 512;
        [Tooltip("Cells along a tile's side: a power of two from 32 to 2048.")]
        public int cells = 256;
        [Tooltip("Rings of tiles around the viewer's own.")]
        public int rings = 2;

        [Tooltip("Your render pipeline's terrain material, so that builds include its shader.")]
        public Material material;
        [Tooltip("Each is named after the material that it shows, such as grass or rock.")]
        public TerrainLayer[] layers = new TerrainLayer[0];
        [Tooltip("Prefabs 1 m in size, with LOD groups: a tree, then a rock.")]
        public GameObject[] prefabs = new GameObject[0];

        public World World { get; private set; }

        readonly Dictionary<Vector2Int, Task<TileData>> pending =
            new Dictionary<Vector2Int, Task<TileData>>();
        readonly Dictionary<Vector2Int, Terrain> tiles = new Dictionary<Vector2Int, Terrain>();
        string[] materials;

        void OnEnable()
        {
            if (cells < 32 || cells > 2048 || !Mathf.IsPowerOfTwo(cells))
                throw new ArgumentException("cells must be a power of two from 32 to 2048");
            materials = Array.ConvertAll(layers, one => "material_" + one.name.ToLowerInvariant());
            World = new World(recipe != null ? recipe.text : preset,
                              new WorldOptions { ReadFile = ReadImage });
        }

        // A worker that is still sampling keeps the world alive until its call ends.
        void OnDisable()
        {
            foreach (Vector2Int key in tiles.Keys.ToArray()) Remove(key);
            pending.Clear();
            World?.Dispose();
            World = null;
        }

        byte[] ReadImage(string path)
        {
            string file = Path.GetFileName(path);
            TextAsset image = images.FirstOrDefault(asset => asset.name == file);
            if (image == null) throw new FileNotFoundException($"Add {file}.bytes to Images");
            return image.bytes;
        }

        void Update()
        {
            if (World == null) return;
            Vector3 eye = (viewer != null ? viewer : Camera.main.transform).position;
            var middle = new Vector2Int(Mathf.FloorToInt(eye.x / tileSize),
                                        Mathf.FloorToInt(eye.z / tileSize));
            // One more ring is kept, so that walking along an edge remakes nothing.
            foreach (Vector2Int key in tiles.Keys.Where(k => Ring(k, middle) > rings + 1).ToArray())
                Remove(key);
            StartNearest(middle);
            AddOneFinished();
        }

        static int Ring(Vector2Int key, Vector2Int middle) =>
            Math.Max(Math.Abs(key.x - middle.x), Math.Abs(key.y - middle.y));

        void StartNearest(Vector2Int middle)
        {
            int workers = Math.Max(1, Environment.ProcessorCount - 1);
            for (int ring = 0; ring <= rings; ring++)
                for (int z = -ring; z <= ring; z++)
                    for (int x = -ring; x <= ring && pending.Count < workers; x++)
                    {
                        var key = new Vector2Int(middle.x + x, middle.y + z);
                        if (!tiles.ContainsKey(key) && !pending.ContainsKey(key)) Begin(key);
                    }
        }

        void Begin(Vector2Int key)
        {
            World world = World;
            double side = tileSize;
            pending[key] = Task.Run(
                () => new TileData(world, key.x * side, key.y * side, side, cells, materials));
        }

        // Unity takes milliseconds over each tile, so a frame gets only one.
        void AddOneFinished()
        {
            var finished = pending.FirstOrDefault(entry => entry.Value.IsCompleted);
            if (finished.Value == null) return;
            pending.Remove(finished.Key);
            if (finished.Value.IsFaulted)
            {
                // Such as a layer that names no material. Every other tile would fail likewise.
                Debug.LogException(finished.Value.Exception.InnerException, this);
                enabled = false;
                return;
            }
            tiles[finished.Key] = Build(finished.Key, finished.Value.Result);
        }

        Terrain Build(Vector2Int key, TileData tile)
        {
            var range = World.ChannelRange("height");
            var corner = new Vector3(key.x * tileSize, (float)range.Low, key.y * tileSize);
            // The resolution comes first, because setting it changes the size.
            var data = new TerrainData { heightmapResolution = cells + 1 };
            data.size = new Vector3(tileSize, (float)(range.High - range.Low), tileSize);
            data.SetHeights(0, 0, tile.Heights);
            if (layers.Length > 0)
            {
                data.alphamapResolution = cells;
                data.terrainLayers = layers;
                data.SetAlphamaps(0, 0, tile.Weights);
            }
            data.treePrototypes = prefabs.Select(p => new TreePrototype { prefab = p }).ToArray();
            data.SetTreeInstances(tile.Items.Where(item => (int)item.Kind < prefabs.Length)
                                            .Select(item => Planted(item, corner)).ToArray(), true);

            GameObject ground = Terrain.CreateTerrainGameObject(data);
            ground.name = $"Tile {key.x}, {key.y}";
            ground.transform.SetParent(transform);
            ground.transform.position = corner;
            Terrain terrain = ground.GetComponent<Terrain>();
            terrain.allowAutoConnect = true;
            if (material != null) terrain.materialTemplate = material;
            return terrain;
        }

        // Unity wants a share of the tile's size, and finds the height itself.
        TreeInstance Planted(Item item, Vector3 corner) => new TreeInstance
        {
            prototypeIndex = (int)item.Kind,
            position = new Vector3((float)(item.X - corner.x) / tileSize, 0,
                                   (float)(item.Y - corner.z) / tileSize),
            widthScale = item.Size,
            heightScale = item.Size,
            rotation = item.Heading * Mathf.Deg2Rad,
            color = Color.white,
            lightmapColor = Color.white,
        };

        void Remove(Vector2Int key)
        {
            Terrain terrain = tiles[key];
            tiles.Remove(key);
            // An unloading scene may have destroyed it already.
            if (terrain == null) return;
            Destroy(terrain.terrainData);
            Destroy(terrain.gameObject);
        }
    }
}
