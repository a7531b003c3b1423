using System;

namespace Skerry.Samples
{
    // One tile, laid out as Unity's terrain takes it: [z, x], south row first. Nothing here uses
    // Unity, so any thread may make one.
    public sealed class TileData
    {
        // From 0 to 1 over the world's range of heights, which all tiles share so that they meet.
        public readonly float[,] Heights;
        // [z, x, material], at the middle of each cell.
        public readonly float[,,] Weights;
        public readonly Item[] Items;

        // `cells` is a power of two. `materials` are channels, such as "material_grass".
        public TileData(World world, double west, double south, double side, int cells,
                        string[] materials)
        {
            double step = side / cells, north = south + side;
            var range = world.ChannelRange("height");
            float[,] rows = world.Grid("height", west, north, step, cells + 1, cells + 1);
            Heights = new float[cells + 1, cells + 1];
            for (int z = 0; z <= cells; z++)
            {
                for (int x = 0; x <= cells; x++)
                {
                    double share = (rows[cells - z, x] - range.Low) / (range.High - range.Low);
                    Heights[z, x] = (float)Math.Min(Math.Max(share, 0), 1);
                }
            }

            var planes = new float[materials.Length * cells * cells];
            world.Grid(materials, west + step / 2, north - step / 2, step, cells, cells, planes);
            Weights = new float[cells, cells, materials.Length];
            for (int z = 0; z < cells; z++)
                for (int x = 0; x < cells; x++) Paint(planes, cells, z, x);

            Items = world.Scatter(west, south, west + side, north);
        }

        // Materials that were not asked for leave their share to the others, or else to the first.
        void Paint(float[] planes, int cells, int z, int x)
        {
            int count = Weights.GetLength(2), cell = (cells - 1 - z) * cells + x;
            float sum = 0;
            for (int k = 0; k < count; k++) sum += planes[k * cells * cells + cell];
            for (int k = 0; k < count; k++)
            {
                float weight = planes[k * cells * cells + cell];
                Weights[z, x, k] = sum > 0 ? weight / sum : k == 0 ? 1 : 0;
            }
        }
    }
}
