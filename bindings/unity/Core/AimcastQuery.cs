using System;

namespace Aimcast
{
    /// <summary>A filter together with the entities that it ignores. <c>default</c> passes everything.</summary>
    public readonly ref struct AimcastQuery
    {
        readonly AimcastFilter filter;
        internal readonly ReadOnlySpan<ulong> Ignore;

        /// <summary>Passes entities that are on any of <paramref name="layers"/>.</summary>
        public AimcastQuery(uint layers, ReadOnlySpan<ulong> ignore = default)
        {
            filter = AimcastFilter.Default;
            filter.layers = layers;
            Ignore = ignore;
        }

        /// <summary>Start the filter as <see cref="AimcastFilter.Default"/>. Its own ignore list is not read.</summary>
        public AimcastQuery(in AimcastFilter filter, ReadOnlySpan<ulong> ignore = default)
        {
            if (filter.struct_size == 0)
                throw new ArgumentException("Start it as AimcastFilter.Default.", nameof(filter));
            this.filter = filter;
            Ignore = ignore;
        }

        /// <summary>
        /// The filter to pass while <see cref="Ignore"/> is pinned: built in <paramref name="storage"/>, or null.
        /// </summary>
        internal unsafe AimcastFilter* Raw(ulong* pinnedIgnore, AimcastFilter* storage)
        {
            if (filter.struct_size == 0) return null;
            *storage = filter;
            storage->ignore = pinnedIgnore;
            storage->ignore_count = (nuint)Ignore.Length;
            return storage;
        }
    }
}
