using System;
using System.IO;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using Skerry;

// Arrays, rays, items and threads. FrozenHashes checks the bits of single channels.
static class QueryTests
{
    const string Plain = "{'type': 'constant', 'value': 40}";
    const string Rocks = "{'id': 'stones', 'type': 'scatter', 'output': 'stones', " +
                         "'kind': 'rock', 'spacing': 2, 'density': 1, 'patchiness': 0, " +
                         "'habitat': 'anywhere'}";
    static readonly string[] Two = { "slope", "height" };
    // The places of Grid(..., 100, 50, 10, 3, 2).
    static readonly double[] Places = { 100, 50, 110, 50, 120, 50, 100, 40, 110, 40, 120, 40 };
    static readonly World Mountains = new World("mountains");

    public static void AGridIsRowsFromTheNorth()
    {
        float[,] rows = Mountains.Grid("height", 100, 50, 10, 3, 2);
        Expect.Equal(rows.GetLength(0), 2);
        Expect.Equal(rows[1, 2], Mountains.Point("height", 120, 40));
        Expect.Equal(Mountains.Grid("height", 0, 0, 1, 0, 4).Length, 0);
    }

    public static void ChannelsFollowOneAnotherAndLeaveTheRestOfTheBuffer()
    {
        float[] wanted = Two
            .SelectMany(name => Mountains.Grid(name, 100, 50, 10, 3, 2).Cast<float>())
            .Concat(new float[1]).ToArray();
        float[] grid = new float[13], points = new float[13];
        Mountains.Grid(Two, 100, 50, 10, 3, 2, grid);
        Mountains.Points(Two, Places, points);
        Expect.Same(grid, wanted);
        Expect.Same(points, wanted);
    }

    public static void NormalsAreTheThreeChannels()
    {
        var normals = new float[18];
        Mountains.Normals(Places, normals);
        Expect.Same(normals.Skip(15), "xyz".Select(a => Mountains.Point("normal_" + a, 120, 40)));
    }

    public static void CallsForEveryFrameMakeNoGarbage()
    {
        var values = new float[18];
        var items = new Item[4];
        Action frame = () =>
        {
            Mountains.Point("height", 1, 2);
            Mountains.Grid(Two, 0, 0, 1, 3, 3, values);
            Mountains.Points(Two, Places, values);
            Mountains.Normals(Places, values);
            Mountains.Scatter(0, 0, 9, 9, items);
            Mountains.CastRay((0, 0, 5000), (0, 0, -1), 9000);
        };
        frame();
        long before = GC.GetAllocatedBytesForCurrentThread();
        frame();
        Expect.Equal(GC.GetAllocatedBytesForCurrentThread() - before, 0L);
    }

    public static void NamesAreListed()
    {
        Expect.Equal(Mountains.Channels[0], "height");
        Expect.Same(World.Biomes, File.ReadLines(Runner.Frozen + "/biomes.txt"));
        Expect.Equal(World.Version, Environment.GetEnvironmentVariable("SKERRY_VERSION"));
    }

    static void ExpectRefused(string pattern, Action<World> call) =>
        Expect.Throws<ArgumentException>(pattern, () => call(Mountains));

    public static void ABadArgumentNamesItsFault()
    {
        ExpectRefused("hieght", w => w.Grid("hieght", 0, 0, 1, 2, 2));
        ExpectRefused("hieght", w => w.ChannelRange("hieght"));
        ExpectRefused("ééé", w => w.Point(new string('é', 200), 0, 0));
        ExpectRefused("null character", w => w.Point("height\0s", 0, 0));
        ExpectRefused("channel", w => w.Grid((string)null, 0, 0, 1, 2, 2));
        ExpectRefused("-2x2", w => w.Grid("height", 0, 0, 1, -2, 2));
        ExpectRefused("65536x65536", w => w.Grid(Two, 0, 0, 1, 65536, 65536, new float[0]));
        ExpectRefused("room for 8, but has 7", w => w.Grid(Two, 0, 0, 1, 2, 2, new float[7]));
        ExpectRefused("room for 12, but has 11", w => w.Points(Two, Places, new float[11]));
        ExpectRefused("room for 18, but has 17", w => w.Normals(Places, new float[17]));
        ExpectRefused("pairs", w => w.Points(Two, new double[3], new float[9]));
        ExpectRefused("detail.*-7", w => w.Grid("height", 0, 0, 1, 2, 2, detail: -7));
        ExpectRefused("detail.*-7", w => w.Points(Two, Places, new float[12], detail: -7));
        ExpectRefused("detail.*-7", w => w.Prepare(0, 0, 1, 1, detail: -7));
        ExpectRefused("inside out", w => w.Scatter(1, 0, 0, 1));
    }

    public static void ARayMeetsAPlainWhereGeometrySays()
    {
        var world = new World(RecipeTests.Of(Plain));
        Hit hit = world.CastRay((10, 20, 100), (2, 3, -6), 1000).Value;
        Expect.Near(hit.Position.East, 30, 0.05);
        Expect.Near(hit.Position.North, 50, 0.05);
        Expect.Near(hit.Position.Up, 40, 0.05);
        Expect.Near(hit.Distance, 70, 0.05);
        Expect.Near(hit.Normal.Up, 1, 1e-6);
        Expect.True(world.CastRay((10, 20, 100), (2, 3, -6), 69) == null, "a short ray misses");
    }

    public static void BoundsHoldTheGround()
    {
        var heights = Mountains.Grid("height", -100, 900, 25, 21, 9).Cast<float>();
        var bounds = Mountains.HeightBounds(-100, 700, 400, 900);
        Expect.True(bounds.Low <= heights.Min() && heights.Max() <= bounds.High, "they hold it");
    }

    public static void MoreItemsThanTheFirstGuessAreAllReturned()
    {
        var world = new World(RecipeTests.Of(Plain + "," + Rocks));
        Item[] all = world.Scatter(0, 0, 1500, 1500), few = new Item[3];
        Expect.True(all.Length > 1 << 18, "there are many");
        Expect.Equal(world.Scatter(0, 0, 1500, 1500, few), all.Length);
        Expect.Same(few, all.Take(3));
        Expect.Equal(all.Last().Kind, ItemKind.Rock);
        Expect.Equal(world.ScatterLayers[all.Last().Layer], "stones");
    }

    public static void CancellationStopsABakeAndLeavesTheWorldUsable()
    {
        var world = new World("island");
        Expect.Throws<OperationCanceledException>("",
            () => world.Prepare(-100, -100, 100, 100, cancellation: new CancellationToken(true)));
        world.Prepare(-100, -100, 100, 100);
        Expect.True(world.Point("height", 0, 0) > 0, "the island is there");
    }

    public static void DisposalWhileOthersSampleSpoilsNoCall()
    {
        float[,] wanted = Mountains.Grid("height", 0, 0, 1, 128, 128);
        for (int round = 0; round < 5; round++)
        {
            var world = new World("mountains");
            var sampling = new CountdownEvent(3);
            Action sample = () => Expect.Throws<ObjectDisposedException>("", () =>
            {
                for (sampling.Signal(); ;)
                    Expect.Equal(world.Grid("height", 0, 0, 1, 128, 128)[127, 9], wanted[127, 9]);
            });
            Task[] tasks = Enumerable.Range(0, 3)
                .Select(_ => Task.Factory.StartNew(sample, TaskCreationOptions.LongRunning))
                .ToArray();
            sampling.Wait();
            world.Dispose();
            world.Dispose();
            Task.WaitAll(tasks);
            Expect.Throws<ObjectDisposedException>("World", () => world.Recipe.ToString());
        }
    }
}
