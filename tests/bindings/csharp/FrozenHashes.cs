using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using Skerry;

// The places and the hash are those of tests/frozen/checker/check_hashes.cpp.
static class FrozenHashes
{
    // West, north, step and side.
    static readonly double[] Hillside = { 700.3, -900.7, 3.125, 33 };
    static readonly double[][] Windows =
    {
        new[] { -12000.5, 11000.25, 750, 31 }, new[] { -4100, 4050.125, 131, 63 }, Hillside,
        new[] { 999991000.0, -999991000, 500, 17 }, new[] { -1e9, 1e9, 0.25, 5 },
    };
    static readonly double[][] ErodedWindows =
    {
        new[] { -3100, 3050.125, 97, 63 }, Hillside, new[] { 999999000.0, -999999000, 50, 17 },
    };
    static readonly double[] Scattered =
        Enumerable.Range(0, 202).Select(i => (i * i * 7919 % 60013 - 30000) / 8.0).ToArray();

    static HeightImage Lumps(string path)
    {
        var values = new float[30, 40];
        for (int i = 0; i < values.Length; i++)
            values[i / 40, i % 40] = i % 40 < 6 && i < 300 ? float.NaN : i * i % 97 / 128f;
        return new HeightImage(values, Path.GetExtension(path) == ".tif");
    }

    static List<float> Outputs(World world, string[] channels)
    {
        var outputs = new List<float>();
        bool isEroded = channels.Contains("sediment");
        foreach (string channel in channels)
        {
            var range = world.ChannelRange(channel);
            var values = new float[Scattered.Length / 2];
            world.Points(new[] { channel }, Scattered, values);
            outputs.AddRange(new[] { (float)range.Low, (float)range.High }.Concat(values));
            foreach (double[] window in isEroded ? ErodedWindows : Windows)
            {
                int side = (int)window[3];
                float[,] rows = world.Grid(channel, window[0], window[1], window[2], side, side);
                foreach (float value in rows) outputs.Add(value);
            }
        }
        foreach (double west in new[] { -450.5, isEroded ? 999999000 : 999990000 })
        {
            outputs.AddRange(world.Scatter(west, -west - 700, west + 700, -west).SelectMany(
                item => new[]
                {
                    (float)(item.X - west), (float)(item.Y + west), item.Id % 1000003,
                    (int)item.Kind + 2 * item.Layer + 1000 * item.Biome,
                    item.Height, item.Size, item.Heading, item.Rank,
                }));
        }
        return outputs;
    }

    static string HashOf(string name, string[] channels)
    {
        var options = new WorldOptions { LoadImage = Lumps, CacheBytes = 1 << 30 };
        ulong hash = 0xCBF29CE484222325;
        using (World world = World.FromFile($"{Runner.Frozen}/recipes/{name}.json", options))
        {
            foreach (float value in Outputs(world, channels))
                foreach (byte part in BitConverter.GetBytes(value))
                    hash = (hash ^ part) * 0x100000001B3;
        }
        return hash.ToString("x16");
    }

    public static bool Check(string pattern)
    {
        string[][] lines = File.ReadLines(Runner.Frozen + "/hashes.txt")
            .Select(line => line.Split(' '))
            .Where(words => Regex.IsMatch(words[0], $"^({pattern})$")).ToArray();
        int matches = 0;
        foreach (string[] words in lines)
        {
            string found = HashOf(words[0], words.Skip(2).ToArray());
            if (found == words[1]) matches++;
            else Console.WriteLine($"{words[0]}: its hash is {found}, not {words[1]}");
        }
        Console.WriteLine($"{matches} of {lines.Length} frozen recipes match");
        return matches > 0 && matches == lines.Length;
    }
}
