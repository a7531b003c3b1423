using System;
using System.Collections.Generic;

namespace Skerry
{
    /// <summary>Changes to a recipe, and where its images come from.</summary>
    public sealed class WorldOptions
    {
        /// <summary>Replaces the recipe's seed.</summary>
        public uint? Seed { get; set; }

        /// <summary>
        /// Replaces keys, as in <c>["world.sea_level"] = 20</c>. A value is a number, a bool, a
        /// string, or an array of those.
        /// </summary>
        public IDictionary<string, object> Overrides { get; } = new Dictionary<string, object>();

        /// <summary>The most memory that bakes keep between calls. 0 is 256 MiB.</summary>
        public long CacheBytes { get; set; }

        /// <summary>Gives a PNG, TIFF or raw file's bytes, by its path in the recipe.</summary>
        public Func<string, byte[]> ReadFile { get; set; }

        /// <summary>Gives an image's pixels instead, by its path in the recipe.</summary>
        public Func<string, HeightImage> LoadImage { get; set; }
    }

    /// <summary>The pixels of an image layer.</summary>
    public sealed class HeightImage
    {
        internal readonly float[,] Values;
        internal readonly bool InMetres;

        /// <summary>Wraps the pixels without copying them.</summary>
        /// <param name="values">[row, column], north row first. NaN marks no data.</param>
        /// <param name="inMetres">
        /// If false, the values run from 0 to 1, which the layer maps to its low and high.
        /// </param>
        public HeightImage(float[,] values, bool inMetres)
        {
            Values = values ?? throw new ArgumentNullException(nameof(values));
            InMetres = inMetres;
        }
    }
}
