using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text;
using Skerry;

// Each way of giving a recipe, its changes and its images.
static class RecipeTests
{
    internal static string Of(string layers) =>
        ("{'skerry': 2, 'layers': [" + layers + "]}").Replace('\'', '"');

    internal static string Picture(string path) =>
        Of("{'type': 'image', 'path': '" + path + "', 'extent': 20, 'raw_width': 3}");

    internal static readonly byte[] Levels = new ushort[] { 0, 65535, 13107, 26214, 39321, 52428 }
        .SelectMany(level => BitConverter.GetBytes(level)).ToArray();

    static readonly string Flat =
        Of("{'id': 'flat', 'label': 'höhe', 'type': 'constant', 'value': 12.5}");

    static void ExpectThePicture(World world) =>
        Expect.Same(world.Grid("height", -10, 5, 10, 3, 2).Cast<float>().Select(v => Math.Round(v)),
                    new double[] { 0, 1000, 200, 400, 600, 800 });

    public static void EveryFormGivesTheSameWorld()
    {
        File.WriteAllText("flät.json", Flat);
        File.WriteAllText("marked.json", Flat, new UTF8Encoding(true));
        World[] worlds = { new World(Flat), new World("\uFEFF" + Flat),
                           World.FromFile("flät.json"), World.FromFile("marked.json") };
        foreach (World world in worlds)
        {
            Expect.Equal(world.Point("height", 0, 0), 12.5f);
            Expect.True(world.Recipe.Contains("\"höhe\""), "the label survives");
        }
    }

    public static void APresetIsItsFrozenRecipe()
    {
        Expect.True(World.Presets.Contains("alps"), "alps is listed");
        Expect.Equal(new World("dunes").Point("height", 3, 4),
            World.FromFile(Runner.Frozen + "/recipes/preset-dunes.json").Point("height", 3, 4));
    }

    public static void OverridesIgnoreADecimalComma()
    {
        var comma = (CultureInfo)CultureInfo.InvariantCulture.Clone();
        comma.NumberFormat.NumberDecimalSeparator = ",";
        var options = new WorldOptions
        {
            Seed = uint.MaxValue,
            Overrides =
            {
                ["flat.value"] = 3.25f,
                ["flat.label"] = "a \"=\" \\",
                ["region.center"] = new object[] { 1.5, -2 },
            },
        };
        CultureInfo before = CultureInfo.CurrentCulture;
        CultureInfo.CurrentCulture = comma;
        var world = new World(Flat, options);
        CultureInfo.CurrentCulture = before;
        Expect.Equal(world.Point("height", 0, 0), 3.25f);
        foreach (string part in new[] { "4294967295", "[1.5, -2]", "\"a \\\"=\\\" \\\\\"" })
            Expect.True(world.Recipe.Contains(part), "the recipe has " + part);
        options.Overrides["flat.enabled"] = false;
        Expect.Equal(new World(Flat, options).Point("height", 0, 0), 0f);
    }

    public static void ABadRecipeNamesItsFault()
    {
        string typo = Of("{'type': 'noise', 'wavelenght': 5}");
        File.WriteAllText("bad.json", typo);
        File.WriteAllText("wide.json", Flat, Encoding.Unicode);
        Expect.Throws<ArgumentException>("wavelenght", () => new World(typo));
        Expect.Throws<ArgumentException>("bad.json.*wavelenght", () => World.FromFile("bad.json"));
        Expect.Throws<ArgumentException>("wide.json.*UTF-8", () => World.FromFile("wide.json"));
        Expect.Throws<ArgumentException>("alpz.* alps, ", () => new World("alpz"));
        Expect.Throws<ArgumentException>("FromFile", () => new World("levels/bad.json"));
        Expect.Throws<ArgumentException>("null character", () => new World(Flat + "\0}"));
        Expect.Throws<ArgumentNullException>("recipe", () => new World(null));
        Expect.Throws<FileNotFoundException>("lost.json", () => World.FromFile("lost.json"));
    }

    static void ExpectRefused(string pattern, WorldOptions options) =>
        Expect.Throws<ArgumentException>(pattern, () => new World(Picture("bad.png"), options));

    public static void ABadOptionNamesItsFault()
    {
        ExpectRefused("see_level", new WorldOptions { Overrides = { ["world.see_level"] = 1 } });
        ExpectRefused("a.b.*Guid", new WorldOptions { Overrides = { ["a.b"] = Guid.Empty } });
        ExpectRefused("CacheBytes", new WorldOptions { CacheBytes = -1 });
        ExpectRefused("not both", new WorldOptions { ReadFile = _ => null, LoadImage = _ => null });
        ExpectRefused("ReadFile gave null.*bad.png", new WorldOptions { ReadFile = _ => null });
        ExpectRefused("bad.png", new WorldOptions { ReadFile = _ => new byte[0] });
        ExpectRefused("bad.png", new WorldOptions { ReadFile = _ => Levels });
    }

    public static void ImagesAreReadFromBesideTheRecipe()
    {
        Directory.CreateDirectory("land");
        File.WriteAllText("land/world.json", Picture("hügel.r16"));
        Expect.Throws<FileNotFoundException>("hügel.r16", () => World.FromFile("land/world.json"));
        File.WriteAllBytes("land/hügel.r16", Levels);
        ExpectThePicture(World.FromFile("land/world.json"));
        ExpectThePicture(new World(Picture("land/hügel.r16")));
    }

    public static void ImagesMayBeGivenAsBytesOrPixels()
    {
        ExpectThePicture(new World(Picture("a.r16"), new WorldOptions { ReadFile = _ => Levels }));
        var metres = new HeightImage(new float[,] { { 0, 1000, 200 }, { 400, 600, 800 } }, true);
        ExpectThePicture(new World(Picture("a"), new WorldOptions { LoadImage = _ => metres }));
    }

    public static void AnExceptionFromACallbackReachesTheCaller()
    {
        var options = new WorldOptions { LoadImage = path => { throw new IOException(path); } };
        Expect.Throws<IOException>("^slow.png$", () => new World(Picture("slow.png"), options));
    }
}
