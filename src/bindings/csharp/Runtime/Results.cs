using System.Runtime.InteropServices;

namespace Skerry
{
    /// <summary>What an <see cref="Item"/> is.</summary>
    public enum ItemKind
    {
        /// <summary>Its size is its height.</summary>
        Tree = 0,

        /// <summary>Its size is its width.</summary>
        Rock = 1,
    }

    /// <summary>Something that a scatter layer has placed.</summary>
    // The library fills arrays of these as skerry_item, whose last four bytes are reserved.
    [StructLayout(LayoutKind.Sequential, Size = 56)]
    public struct Item
    {
        /// <summary>Metres east.</summary>
        public double X;

        /// <summary>Metres north.</summary>
        public double Y;

        /// <summary>The same in every call, for a game to remember that it was felled.</summary>
        public ulong Id;

        /// <summary>The height of the ground.</summary>
        public float Height;

        /// <summary>A tree's height or a rock's width, in metres.</summary>
        public float Size;

        /// <summary>Degrees clockwise from north.</summary>
        public float Heading;

        /// <summary>A tree or a rock.</summary>
        public ItemKind Kind;

        /// <summary>An index into <see cref="World.Biomes"/>.</summary>
        public int Biome;

        /// <summary>An index into <see cref="World.ScatterLayers"/>.</summary>
        public int Layer;

        /// <summary>From 0 up to 1. Those below any one rank are spread evenly.</summary>
        public float Rank;
    }

    /// <summary>Where a ray met the ground.</summary>
    public struct Hit
    {
        /// <summary>The place, in metres.</summary>
        public (double East, double North, double Up) Position { get; }

        /// <summary>Metres from the ray's origin.</summary>
        public double Distance { get; }

        /// <summary>The ground's unit normal.</summary>
        public (float East, float North, float Up) Normal { get; }

        internal Hit(Native.Hit hit)
        {
            Position = (hit.X, hit.Y, hit.Z);
            Distance = hit.Distance;
            Normal = (hit.NormalX, hit.NormalY, hit.NormalZ);
        }
    }
}
