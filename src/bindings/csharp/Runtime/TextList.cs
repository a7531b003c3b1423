using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Skerry
{
    // A `const char* const*` in native memory, so that sampling gives the collector no work.
    internal unsafe struct TextList : IDisposable
    {
        public IntPtr* Pointers { get; }

        public TextList(IReadOnlyList<string> texts, string what)
        {
            int size = texts.Count * sizeof(IntPtr);
            for (int k = 0; k < texts.Count; k++)
            {
                string text = Native.WithoutNulls(texts[k], what);
                size = checked(size + Encoding.UTF8.GetByteCount(text) + 1);
            }

            // The pointers come first, and then what they point to.
            Pointers = (IntPtr*)Marshal.AllocHGlobal(size);
            byte* next = (byte*)(Pointers + texts.Count), end = (byte*)Pointers + size;
            for (int k = 0; k < texts.Count; k++)
            {
                Pointers[k] = (IntPtr)next;
                string text = texts[k];
                int room = (int)(end - next) - 1;
                fixed (char* letters = text)
                    next += Encoding.UTF8.GetBytes(letters, text.Length, next, room);
                *next++ = 0;
            }
        }

        public void Dispose() => Marshal.FreeHGlobal((IntPtr)Pointers);
    }
}
