using System;
using System.Collections.Generic;
using System.IO;
using System.Text;

namespace Skerry
{
    /// <summary>
    /// The terrain of one recipe, with the same bits as the program exports. Lengths are metres; x
    /// is east and y is north. Any number of threads may share a world. A bad recipe or argument
    /// throws <see cref="ArgumentException"/>.
    /// </summary>
    public sealed partial class World : IDisposable
    {
        readonly WorldHandle handle;
        // The handle takes new calls until the last running one has ended.
        volatile bool isDisposed;

        /// <summary>
        /// Compiles a preset, by its name, or a recipe's JSON text. Images are read from the
        /// working directory, unless the options give them.
        /// </summary>
        public World(string recipe, WorldOptions options = null) : this(recipe, null, options) { }

        World(string recipe, string file, WorldOptions options)
        {
            IntPtr world = Creation.Create(recipe, file, options ?? new WorldOptions());
            handle = new WorldHandle(world);
            Channels = Native.Names(index => Native.skerry_channel_name(world, index));
            ScatterLayers = Native.Names(index => Native.skerry_scatter_layer_id(world, index));
            GC.KeepAlive(handle);
        }

        /// <summary>Compiles a recipe file, with the images beside it.</summary>
        public static World FromFile(string path, WorldOptions options = null)
        {
            try
            {
                var strict = new UTF8Encoding(false, throwOnInvalidBytes: true);
                string text = strict.GetString(File.ReadAllBytes(path));
                return new World(text, path, options);
            }
            catch (DecoderFallbackException error)
            {
                throw new ArgumentException(
                    $"\"{path}\": a recipe is JSON saved as UTF-8, and this is not", error);
            }
        }

        /// <summary>The library's version, as "MAJOR.MINOR.PATCH".</summary>
        public static string Version => Native.Text(Native.skerry_version());

        /// <summary>The names that the constructor takes in place of a recipe.</summary>
        public static IReadOnlyList<string> Presets =>
            presets ?? (presets = Native.Names(index => Native.skerry_preset_name(index)));

        /// <summary>The name of each id in the "biome" channel.</summary>
        public static IReadOnlyList<string> Biomes =>
            biomes ?? (biomes = Native.Names(id => Native.skerry_biome_name(id)));

        // Filled on first use, since a type initialiser would hide that the library is missing.
        static IReadOnlyList<string> presets, biomes;

        /// <summary>The names of the channels, "height" first.</summary>
        public IReadOnlyList<string> Channels { get; }

        /// <summary>The ids of the enabled scatter layers.</summary>
        public IReadOnlyList<string> ScatterLayers { get; }

        /// <summary>The recipe as JSON, with its overrides and every value spelled out.</summary>
        public string Recipe
        {
            get
            {
                // The text belongs to the world, which must last until it is copied.
                bool isHeld = false;
                try
                {
                    Handle.DangerousAddRef(ref isHeld);
                    IntPtr text = Native.skerry_world_recipe(handle.DangerousGetHandle());
                    if (text == IntPtr.Zero) throw new InvalidOperationException(Native.LastError);
                    return Native.Text(text);
                }
                finally
                {
                    if (isHeld) handle.DangerousRelease();
                }
            }
        }

        /// <summary>The values that 16-bit exports of the channel map to 0 and 65535.</summary>
        public (double Low, double High) ChannelRange(string channel)
        {
            byte[] name = Native.Utf8(channel, nameof(channel));
            Native.Check(Native.skerry_channel_range(Handle, name, out var low, out var high));
            return (low, high);
        }

        /// <summary>
        /// Frees the world without waiting for the collector. Calls that are running on other
        /// threads finish first; later ones throw <see cref="ObjectDisposedException"/>.
        /// </summary>
        public void Dispose()
        {
            isDisposed = true;
            handle.Dispose();
        }

        WorldHandle Handle =>
            isDisposed ? throw new ObjectDisposedException(nameof(World)) : handle;
    }
}
