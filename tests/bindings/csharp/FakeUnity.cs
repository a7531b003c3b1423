using System;
using System.Collections.Generic;

// Just enough of Unity's documented classes to record what the sample does. This checks the
// sample's logic, and not that Unity accepts it.
namespace UnityEngine
{
    public class Object
    {
        public string name;
        public bool isDestroyed;

        public static void Destroy(Object target) => target.isDestroyed = true;
    }

    public class Material : Object { }
    public class TerrainLayer : Object { }

    public class TextAsset : Object
    {
        public string text;
        public byte[] bytes;
    }

    public class Transform : Object
    {
        public Vector3 position;

        public void SetParent(Transform parent) { }
    }

    public class GameObject : Object
    {
        public readonly Transform transform = new Transform();
        public Object component;

        public T GetComponent<T>() where T : Object => (T)component;
    }

    public class MonoBehaviour : Object
    {
        public bool enabled = true;
        public readonly Transform transform = new Transform();
    }

    public class Camera : MonoBehaviour
    {
        public static readonly Camera main = new Camera();
    }

    public class Terrain : Object
    {
        public static readonly List<Terrain> made = new List<Terrain>();
        public readonly GameObject gameObject = new GameObject();
        public TerrainData terrainData;
        public Material materialTemplate;
        public bool allowAutoConnect;

        public static GameObject CreateTerrainGameObject(TerrainData data)
        {
            var terrain = new Terrain { terrainData = data };
            terrain.gameObject.component = terrain;
            made.Add(terrain);
            return terrain.gameObject;
        }
    }

    public class TerrainData : Object
    {
        public int heightmapResolution, alphamapResolution;
        public Vector3 size;
        public TerrainLayer[] terrainLayers;
        public TreePrototype[] treePrototypes;
        public float[,] heights;
        public float[,,] weights;
        public TreeInstance[] trees;

        public void SetHeights(int x, int y, float[,] given) => heights = given;
        public void SetAlphamaps(int x, int y, float[,,] given) => weights = given;
        public void SetTreeInstances(TreeInstance[] given, bool snapToHeightmap) => trees = given;
    }

    public class TreePrototype
    {
        public GameObject prefab;
    }

    public struct TreeInstance
    {
        public int prototypeIndex;
        public Vector3 position;
        public float widthScale, heightScale, rotation;
        public Color color, lightmapColor;
    }

    public struct Color
    {
        public static readonly Color white = new Color();
    }

    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
    }

    public struct Vector2Int
    {
        public int x, y;

        public Vector2Int(int x, int y) { this.x = x; this.y = y; }
    }

    public static class Mathf
    {
        public const float Deg2Rad = (float)(Math.PI / 180);

        public static int FloorToInt(float value) => (int)Math.Floor(value);
        public static bool IsPowerOfTwo(int value) => (value & (value - 1)) == 0;
    }

    public static class Debug
    {
        public static Exception logged;

        public static void LogException(Exception exception, Object context) => logged = exception;
    }

    public class TooltipAttribute : Attribute
    {
        public TooltipAttribute(string tooltip) { }
    }
}
