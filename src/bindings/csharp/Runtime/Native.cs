using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Skerry
{
    // skerry.h. Text crosses as UTF-8 bytes, since runtimes differ in how they marshal strings.
    internal static unsafe class Native
    {
        const string Library = "skerry";

        [StructLayout(LayoutKind.Sequential)]
        internal struct Image
        {
            public int Width, Height;
            public IntPtr Values;
            public int InMetres;
        }

        [StructLayout(LayoutKind.Sequential)]
        internal struct Options
        {
            public UIntPtr Size, CacheBytes;
            public IntPtr LoadImage, UserData, ReadFile, Overrides;
            public UIntPtr OverrideCount;
        }

        [StructLayout(LayoutKind.Sequential)]
        internal struct Triple
        {
            public double X, Y, Z;

            public Triple((double X, double Y, double Z) parts)
            {
                X = parts.X;
                Y = parts.Y;
                Z = parts.Z;
            }
        }

        [StructLayout(LayoutKind.Sequential)]
        internal struct Hit
        {
            public double X, Y, Z, Distance;
            public float NormalX, NormalY, NormalZ;
            public int Found;
        }

        [DllImport(Library)]
        internal static extern IntPtr skerry_last_error();

        [DllImport(Library)]
        internal static extern IntPtr skerry_version();

        [DllImport(Library)]
        internal static extern IntPtr skerry_world_create_with_options(
            byte[] recipe, Options* options, IntPtr error, UIntPtr errorSize);

        [DllImport(Library)]
        internal static extern void skerry_world_destroy(IntPtr world);

        [DllImport(Library)]
        internal static extern IntPtr skerry_world_recipe(IntPtr world);

        [DllImport(Library)]
        internal static extern IntPtr skerry_preset_name(int index);

        [DllImport(Library)]
        internal static extern int skerry_sample_points(
            WorldHandle world, byte* channel, double* xy, UIntPtr count, float* values);

        [DllImport(Library)]
        internal static extern int skerry_sample_channels(
            WorldHandle world, IntPtr* channels, int channelCount, double x0, double y0,
            double step, int width, int height, double detail, IntPtr* planes);

        [DllImport(Library)]
        internal static extern int skerry_sample_channels_at(
            WorldHandle world, IntPtr* channels, int channelCount, double* xy, UIntPtr count,
            double detail, IntPtr* planes);

        [DllImport(Library)]
        internal static extern int skerry_sample_normals(
            WorldHandle world, double* xy, UIntPtr count, float* normals);

        [DllImport(Library)]
        internal static extern int skerry_prepare_detail(
            WorldHandle world, double west, double south, double east, double north, double detail,
            IntPtr isCancelled, IntPtr userData);

        [DllImport(Library)]
        internal static extern int skerry_cast_ray(
            WorldHandle world, Triple* origin, Triple* direction, double maxDistance, out Hit hit);

        [DllImport(Library)]
        internal static extern int skerry_height_bounds(
            WorldHandle world, double west, double south, double east, double north,
            out double low, out double high);

        [DllImport(Library)]
        internal static extern int skerry_scatter(
            WorldHandle world, double west, double south, double east, double north, Item* items,
            UIntPtr capacity, out UIntPtr count);

        [DllImport(Library)]
        internal static extern IntPtr skerry_scatter_layer_id(IntPtr world, int layer);

        [DllImport(Library)]
        internal static extern IntPtr skerry_channel_name(IntPtr world, int index);

        [DllImport(Library)]
        internal static extern int skerry_channel_range(
            WorldHandle world, byte[] channel, out double low, out double high);

        [DllImport(Library)]
        internal static extern IntPtr skerry_biome_name(int id);

        internal const int BadArgument = 2, Cancelled = 3;

        internal static string LastError => Text(skerry_last_error());

        internal static void Check(int status)
        {
            if (status == BadArgument) throw new ArgumentException(LastError);
            if (status != 0) throw new InvalidOperationException(LastError);
        }

        internal static string Text(IntPtr utf8)
        {
            var bytes = (byte*)utf8;
            int length = 0;
            while (bytes[length] != 0) length++;
            return Encoding.UTF8.GetString(bytes, length);
        }

        internal static string WithoutNulls(string text, string what)
        {
            if (text == null) throw new ArgumentNullException(what);
            if (text.IndexOf('\0') >= 0)
                throw new ArgumentException($"the {what} has a null character");
            return text;
        }

        internal static byte[] Utf8(string text, string what) =>
            Encoding.UTF8.GetBytes(WithoutNulls(text, what) + "\0");

        // Reads one of the library's lists, which end with a null.
        internal static IReadOnlyList<string> Names(Func<int, IntPtr> nameAt)
        {
            var names = new List<string>();
            for (IntPtr name; (name = nameAt(names.Count)) != IntPtr.Zero;) names.Add(Text(name));
            return names.AsReadOnly();
        }
    }

    // The runtime counts the calls that hold it, so the world outlives every one that has begun.
    internal sealed class WorldHandle : SafeHandle
    {
        internal WorldHandle(IntPtr world) : base(IntPtr.Zero, true) => SetHandle(world);

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            Native.skerry_world_destroy(handle);
            return true;
        }
    }
}
