using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Threading;

namespace Skerry
{
    // IL2CPP calls back only into static methods that have an attribute of this name.
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type delegateType) { }
    }

    // What the library calls during one call into it. The state travels as its user_data.
    internal sealed unsafe class Callbacks : IDisposable
    {
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate int LoadImageFunction(IntPtr userData, IntPtr path, IntPtr image);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate int ReadFileFunction(IntPtr userData, IntPtr path, IntPtr bytes, IntPtr size);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate int IsCancelledFunction(IntPtr userData);

        // A function pointer is valid only while its delegate lives.
        static readonly LoadImageFunction loadImage = OnLoadImage;
        static readonly ReadFileFunction readFile = OnReadFile;
        static readonly IsCancelledFunction isCancelled = OnIsCancelled;

        internal static IntPtr LoadImagePointer => Marshal.GetFunctionPointerForDelegate(loadImage);
        internal static IntPtr ReadFilePointer => Marshal.GetFunctionPointerForDelegate(readFile);
        internal static IntPtr IsCancelledPointer =>
            Marshal.GetFunctionPointerForDelegate(isCancelled);

        internal Func<string, HeightImage> LoadImage;
        internal Func<string, byte[]> ReadFile;
        internal CancellationToken Cancellation;

        GCHandle self, lent;
        ExceptionDispatchInfo error;

        internal Callbacks() => self = GCHandle.Alloc(this);

        internal IntPtr UserData => GCHandle.ToIntPtr(self);

        // An exception cannot cross C, so it waits for this.
        internal void RethrowError() => error?.Throw();

        public void Dispose()
        {
            if (lent.IsAllocated) lent.Free();
            self.Free();
        }

        // The library reads the array after the callback has returned, and before the next.
        IntPtr Lend(Array array)
        {
            if (lent.IsAllocated) lent.Free();
            lent = GCHandle.Alloc(array, GCHandleType.Pinned);
            return lent.AddrOfPinnedObject();
        }

        static Callbacks Of(IntPtr userData) => (Callbacks)GCHandle.FromIntPtr(userData).Target;

        static T Given<T>(Func<string, T> source, string name, IntPtr utf8Path) where T : class
        {
            string path = Native.Text(utf8Path);
            T given = source(path);
            if (given == null) throw new ArgumentException($"{name} gave null for \"{path}\"");
            return given;
        }

        int Fail(Exception exception)
        {
            error = ExceptionDispatchInfo.Capture(exception);
            return 1;
        }

        [MonoPInvokeCallback(typeof(LoadImageFunction))]
        static int OnLoadImage(IntPtr userData, IntPtr path, IntPtr image)
        {
            Callbacks callbacks = Of(userData);
            try
            {
                HeightImage given = Given(callbacks.LoadImage, nameof(LoadImage), path);
                *(Native.Image*)image = new Native.Image
                {
                    Width = given.Values.GetLength(1),
                    Height = given.Values.GetLength(0),
                    Values = callbacks.Lend(given.Values),
                    InMetres = given.InMetres ? 1 : 0,
                };
                return 0;
            }
            catch (Exception exception)
            {
                return callbacks.Fail(exception);
            }
        }

        [MonoPInvokeCallback(typeof(ReadFileFunction))]
        static int OnReadFile(IntPtr userData, IntPtr path, IntPtr bytes, IntPtr size)
        {
            Callbacks callbacks = Of(userData);
            try
            {
                byte[] given = Given(callbacks.ReadFile, nameof(ReadFile), path);
                *(IntPtr*)bytes = callbacks.Lend(given);
                *(UIntPtr*)size = (UIntPtr)(uint)given.Length;
                return 0;
            }
            catch (Exception exception)
            {
                return callbacks.Fail(exception);
            }
        }

        [MonoPInvokeCallback(typeof(IsCancelledFunction))]
        static int OnIsCancelled(IntPtr userData) =>
            Of(userData).Cancellation.IsCancellationRequested ? 1 : 0;
    }
}
