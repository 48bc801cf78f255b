using System;
using System.Collections.Generic;

namespace Aimcast
{
    /// <summary>A world, and all that lasts only as long as it does.</summary>
    sealed class SceneStore
    {
        public readonly AimcastWorld World = new AimcastWorld();
        public readonly Dictionary<ulong, AimcastTarget> Targets = new Dictionary<ulong, AimcastTarget>();
        public readonly MeshShapes Meshes;

        // A reading's moves go to the library in one call each.
        public readonly Buffer<AimcastEntityMove> Moves = new Buffer<AimcastEntityMove>();
        public readonly Buffer<AimcastPartMove> PartMoves = new Buffer<AimcastPartMove>();

        public SceneStore() => Meshes = new MeshShapes(World);

        public void Flush()
        {
            try
            {
                if (Moves.Count > 0) World.Move(Moves.Span);
                if (PartMoves.Count > 0) World.MoveParts(PartMoves.Span);
            }
            catch (AimcastException)
            {
                // One bad pose fails the whole batch. Sent one by one, only its own target is lost, and is named.
                foreach (AimcastEntityMove move in Moves.Span) Resend(move.entity);
                foreach (AimcastPartMove move in PartMoves.Span) Resend(move.entity);
            }
            finally
            {
                Moves.Clear();
                PartMoves.Clear();
            }
        }

        void Resend(ulong entity)
        {
            if (Targets.TryGetValue(entity, out AimcastTarget target)) target.Mirror.Rebuild();
        }
    }

    /// <summary>A list that can be read as a span, which Unity's <see cref="List{T}"/> cannot.</summary>
    sealed class Buffer<T> where T : struct
    {
        T[] items = Array.Empty<T>();

        public int Count { get; private set; }

        public Span<T> Span => new Span<T>(items, 0, Count);

        public void Add(in T item)
        {
            if (Count == items.Length) Array.Resize(ref items, Math.Max(2, 2 * Count));
            items[Count++] = item;
        }

        public void Truncate(int count) => Count = count;

        public void Clear() => Count = 0;
    }
}
