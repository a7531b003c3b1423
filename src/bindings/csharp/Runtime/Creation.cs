using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;

namespace Skerry
{
    // Turns a recipe and its options into a native world.
    internal static unsafe class Creation
    {
        // `file` is where the text came from, or null.
        internal static IntPtr Create(string recipe, string file, WorldOptions options)
        {
            if (options.ReadFile != null && options.LoadImage != null)
                throw new ArgumentException("give ReadFile or LoadImage, not both");
            if (options.CacheBytes < 0)
                throw new ArgumentException($"CacheBytes cannot be {options.CacheBytes}");
            byte[] text = Native.Utf8(recipe?.TrimStart('\uFEFF'), nameof(recipe));
            if (file == null && recipe.EndsWith(".json", StringComparison.OrdinalIgnoreCase))
                throw new ArgumentException("to open the file " + recipe + ", use World.FromFile");
            List<string> changes = Assignments(options);
            string folder = file == null ? "" : Path.GetDirectoryName(Path.GetFullPath(file));

            using (var overrides = new TextList(changes, "override"))
            using (var callbacks = new Callbacks())
            {
                callbacks.LoadImage = options.LoadImage;
                callbacks.ReadFile =
                    options.ReadFile ?? (path => File.ReadAllBytes(Path.Combine(folder, path)));
                var native = new Native.Options
                {
                    Size = (UIntPtr)sizeof(Native.Options),
                    CacheBytes = (UIntPtr)(ulong)options.CacheBytes,
                    UserData = callbacks.UserData,
                    ReadFile = Callbacks.ReadFilePointer,
                    Overrides = (IntPtr)overrides.Pointers,
                    OverrideCount = (UIntPtr)changes.Count,
                };
                if (options.LoadImage != null) native.LoadImage = Callbacks.LoadImagePointer;
                IntPtr world = Native.skerry_world_create_with_options(
                    text, &native, IntPtr.Zero, UIntPtr.Zero);
                if (world != IntPtr.Zero) return world;
                callbacks.RethrowError();
                string prefix = file == null ? "" : "\"" + file + "\": ";
                throw new ArgumentException(prefix + Native.LastError);
            }
        }

        static List<string> Assignments(WorldOptions options)
        {
            List<string> changes =
                options.Overrides.Select(o => $"{o.Key}={Json(o.Key, o.Value)}").ToList();
            if (options.Seed != null) changes.Add("seed=" + Json("seed", options.Seed));
            return changes;
        }

        // Numbers ignore the player's culture, which may write a decimal comma.
        static string Json(string key, object value)
        {
            if (value is bool) return (bool)value ? "true" : "false";
            if (value is string)
                return "\"" + string.Concat(((string)value).Select(Escaped)) + "\"";
            if (value is float || value is double)
                return ((IFormattable)value).ToString("R", CultureInfo.InvariantCulture);
            if (value is decimal || (value is IFormattable && value.GetType().IsPrimitive))
                return ((IFormattable)value).ToString(null, CultureInfo.InvariantCulture);
            if (value is IList && ((value as Array)?.Rank ?? 1) == 1)
            {
                IEnumerable<string> parts = ((IList)value).Cast<object>().Select(v => Json(key, v));
                return "[" + string.Join(",", parts) + "]";
            }
            throw new ArgumentException(
                $"the override \"{key}\" must be a number, a bool, a string or an array of " +
                $"those, not {value?.GetType().Name ?? "null"}");
        }

        static string Escaped(char letter) =>
            letter < ' ' || letter == '"' || letter == '\\' ? $"\\u{(int)letter:x4}"
                                                            : letter.ToString();
    }
}
