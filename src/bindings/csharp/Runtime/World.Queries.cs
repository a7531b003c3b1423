using System;
using System.Runtime.InteropServices;
using System.Threading;

namespace Skerry
{
    public sealed unsafe partial class World
    {
        // Too little room means doing the work twice, and unwritten pages cost nothing.
        const int FirstRoomForItems = 1 << 18;

        /// <summary>
        /// The trees and rocks in a box, less its east and north edges, so that neighbouring boxes
        /// share none.
        /// </summary>
        public Item[] Scatter(double west, double south, double east, double north)
        {
            int count;
            var room = (Item*)Marshal.AllocHGlobal(FirstRoomForItems * sizeof(Item));
            try
            {
                var found = new Span<Item>(room, FirstRoomForItems);
                count = Scatter(west, south, east, north, found);
                if (count <= found.Length) return found.Slice(0, count).ToArray();
            }
            finally
            {
                Marshal.FreeHGlobal((IntPtr)room);
            }
            var items = new Item[count];
            Scatter(west, south, east, north, items);
            return items;
        }

        /// <summary>
        /// Writes as many of those items as fit, and returns how many there are, which may be more.
        /// </summary>
        public int Scatter(double west, double south, double east, double north, Span<Item> items)
        {
            fixed (Item* first = &MemoryMarshal.GetReference(items))
            {
                Native.Check(Native.skerry_scatter(Handle, west, south, east, north, first,
                                                   (UIntPtr)items.Length, out UIntPtr count));
                return checked((int)count.ToUInt64());
            }
        }

        /// <summary>
        /// The first ground along a ray, or null. A ray that starts under the ground meets it at
        /// once. Water does not stop a ray.
        /// </summary>
        public Hit? CastRay((double East, double North, double Up) origin,
                            (double East, double North, double Up) direction, double maxDistance)
        {
            var from = new Native.Triple(origin);
            var along = new Native.Triple(direction);
            Native.Check(Native.skerry_cast_ray(Handle, &from, &along, maxDistance, out var hit));
            return hit.Found == 0 ? (Hit?)null : new Hit(hit);
        }

        /// <summary>Heights that the ground inside the box stays between.</summary>
        public (double Low, double High) HeightBounds(double west, double south, double east,
                                                      double north)
        {
            Native.Check(Native.skerry_height_bounds(Handle, west, south, east, north,
                                                     out double low, out double high));
            return (low, high);
        }

        /// <summary>
        /// Bakes what sampling inside the box will need, so that a loading thread can take that
        /// time. It changes no value, and bakes that were finished before a cancellation are kept.
        /// </summary>
        public void Prepare(double west, double south, double east, double north, double detail = 0,
                            CancellationToken cancellation = default(CancellationToken))
        {
            using (var callbacks = new Callbacks { Cancellation = cancellation })
            {
                int status = Native.skerry_prepare_detail(Handle, west, south, east, north, detail,
                    Callbacks.IsCancelledPointer, callbacks.UserData);
                if (status == Native.Cancelled) throw new OperationCanceledException(cancellation);
                Native.Check(status);
            }
        }
    }
}
