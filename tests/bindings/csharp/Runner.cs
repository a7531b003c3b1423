using System;
using System.Collections;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;

// Runner DATA [PATTERN] runs each public method of the classes named *Tests in an empty folder, and
// then checks the frozen hashes whose names match. A test framework would need a package registry.
static class Runner
{
    public static string Frozen;

    static int Main(string[] arguments)
    {
        Frozen = Path.GetFullPath(arguments[0]);
        string home = Directory.GetCurrentDirectory();
        MethodInfo[] tests = typeof(Runner).Assembly.GetTypes()
            .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
            .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
            .ToArray();
        int passed = 0;
        foreach (MethodInfo test in tests)
        {
            string folder = Path.Combine(home, "folders", test.Name);
            Directory.SetCurrentDirectory(Directory.CreateDirectory(folder).FullName);
            try
            {
                test.Invoke(null, null);
                passed++;
            }
            catch (TargetInvocationException error)
            {
                Console.WriteLine($"{test.Name}: {error.InnerException}");
            }
        }
        Console.WriteLine($"{passed} of {tests.Length} tests pass");
        bool hashesMatch = FrozenHashes.Check(arguments.ElementAtOrDefault(1) ?? ".*");
        return passed > 0 && passed == tests.Length && hashesMatch ? 0 : 1;
    }
}

static class Expect
{
    public static void True(bool isTrue, string claim)
    {
        if (!isTrue) throw new Exception("it is false that " + claim);
    }

    public static void Equal<T>(T found, T wanted) =>
        True(Equals(found, wanted), $"{found} is {wanted}");

    public static void Near(double found, double wanted, double tolerance) =>
        True(Math.Abs(found - wanted) <= tolerance, $"{found} is within {tolerance} of {wanted}");

    public static void Same(IEnumerable found, IEnumerable wanted)
    {
        object[] left = found.Cast<object>().ToArray(), right = wanted.Cast<object>().ToArray();
        Equal(left.Length, right.Length);
        for (int k = 0; k < left.Length; k++) Equal(left[k], right[k]);
    }

    public static void Throws<T>(string pattern, Action action) where T : Exception
    {
        try
        {
            action();
        }
        catch (T error)
        {
            True(Regex.IsMatch(error.Message, pattern), $"'{error.Message}' matches '{pattern}'");
            return;
        }
        throw new Exception($"nothing was thrown for '{pattern}'");
    }
}
