using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Skerry
{
    public sealed unsafe partial class World
    {
        // A longer name goes on the heap.
        const int MostOnStack = 256;

        /// <summary>The value at one place. Grids are faster for each sample.</summary>
        public float Point(string channel, double x, double y)
        {
            int size = Encoding.UTF8.GetByteCount(Native.WithoutNulls(channel, nameof(channel)));
            float value;
            double* xy = stackalloc double[2];
            xy[0] = x;
            xy[1] = y;
            byte* room = stackalloc byte[MostOnStack];
            fixed (byte* heap = size < MostOnStack ? null : new byte[size + 1])
            fixed (char* letters = channel)
            {
                byte* name = heap == null ? room : heap;
                name[Encoding.UTF8.GetBytes(letters, channel.Length, name, size)] = 0;
                Native.Check(Native.skerry_sample_points(Handle, name, xy, (UIntPtr)1, &value));
            }
            return value;
        }

        /// <summary>
        /// Rows from north to south: [j, i] is the value at (x0 + i * step, y0 - j * step).
        /// Features smaller than <paramref name="detail"/> metres may be left out; for distant
        /// land, pass the step.
        /// </summary>
        public float[,] Grid(string channel, double x0, double y0, double step, int width,
                             int height, double detail = 0)
        {
            int count = SamplesIn(width, height);
            var rows = new float[height, width];
            fixed (float* first = rows)
            {
                var values = new Span<float>(first, count);
                Grid(new[] { channel }, x0, y0, step, width, height, values, detail);
            }
            return rows;
        }

        /// <summary>
        /// Several channels of one grid, sharing their work. Channel k's value at column i of row j
        /// goes to values[(k * height + j) * width + i].
        /// </summary>
        public void Grid(IReadOnlyList<string> channels, double x0, double y0, double step,
                         int width, int height, Span<float> values, double detail = 0)
        {
            int count = SamplesIn(width, height);
            using (TextList names = NamesOf(channels, count, values.Length))
            fixed (float* first = &MemoryMarshal.GetReference(values))
            using (var planes = new Planes(first, channels.Count, count))
            {
                Native.Check(Native.skerry_sample_channels(Handle, names.Pointers, channels.Count,
                    x0, y0, step, width, height, detail, planes.Pointers));
            }
        }

        /// <summary>
        /// The values at the (x, y) pairs in <paramref name="xy"/>: all of the first channel's,
        /// then all of the next one's.
        /// </summary>
        public void Points(IReadOnlyList<string> channels, ReadOnlySpan<double> xy,
                           Span<float> values, double detail = 0)
        {
            int count = PairsIn(xy.Length);
            using (TextList names = NamesOf(channels, count, values.Length))
            fixed (double* places = &MemoryMarshal.GetReference(xy))
            fixed (float* first = &MemoryMarshal.GetReference(values))
            using (var planes = new Planes(first, channels.Count, count))
            {
                Native.Check(Native.skerry_sample_channels_at(Handle, names.Pointers,
                    channels.Count, places, (UIntPtr)count, detail, planes.Pointers));
            }
        }

        /// <summary>Writes a unit normal, as (east, north, up), for each (x, y) pair.</summary>
        public void Normals(ReadOnlySpan<double> xy, Span<float> normals)
        {
            int count = PairsIn(xy.Length);
            RequireRoom(3L * count, normals.Length, nameof(normals));
            fixed (double* places = &MemoryMarshal.GetReference(xy))
            fixed (float* first = &MemoryMarshal.GetReference(normals))
                Native.Check(Native.skerry_sample_normals(Handle, places, (UIntPtr)count, first));
        }

        static int SamplesIn(int width, int height)
        {
            if (width < 0 || height < 0 || (long)width * height > int.MaxValue)
                throw new ArgumentException($"a grid cannot have a size of {width}x{height}");
            return width * height;
        }

        static int PairsIn(int length)
        {
            if (length % 2 != 0)
                throw new ArgumentException($"xy must hold (x, y) pairs, but has {length} numbers");
            return length / 2;
        }

        static void RequireRoom(long needed, int room, string name)
        {
            if (room < needed)
                throw new ArgumentException($"{name} needs room for {needed}, but has {room}");
        }

        static TextList NamesOf(IReadOnlyList<string> channels, int samples, int room)
        {
            if (channels == null) throw new ArgumentNullException(nameof(channels));
            RequireRoom((long)channels.Count * samples, room, "values");
            return new TextList(channels, "channel");
        }

        // A `float* const*` to the parts of one buffer.
        struct Planes : IDisposable
        {
            public IntPtr* Pointers { get; }

            public Planes(float* first, int count, int length)
            {
                Pointers = (IntPtr*)Marshal.AllocHGlobal(count * sizeof(IntPtr));
                for (int k = 0; k < count; k++) Pointers[k] = (IntPtr)(first + (long)k * length);
            }

            public void Dispose() => Marshal.FreeHGlobal((IntPtr)Pointers);
        }
    }
}
