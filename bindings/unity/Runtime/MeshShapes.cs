using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using UnityEngine;

namespace Aimcast
{
    /// <summary>Shares one shape among all the colliders that use a mesh, and frees it with the last of them.</summary>
    sealed class MeshShapes
    {
        public sealed class Entry
        {
            public Mesh Mesh;
            public bool IsConvex;
            public ulong Shape;
            public int Users;

            /// <summary>The mesh's bounds and vertex count when its shape was made.</summary>
            public Bounds Bounds;
            public int VertexCount;

            /// <summary>Catches most edits of a mesh without copying its vertices out.</summary>
            public bool IsOutdated =>
                Mesh != null && (Mesh.vertexCount != VertexCount || Mesh.bounds.center != Bounds.center ||
                    Mesh.bounds.size != Bounds.size);
        }

        readonly AimcastWorld world;
        readonly Dictionary<Mesh, Entry> surfaces = new Dictionary<Mesh, Entry>();
        readonly Dictionary<Mesh, Entry> hulls = new Dictionary<Mesh, Entry>();

        public MeshShapes(AimcastWorld world) => this.world = world;

        public Entry Acquire(Mesh mesh, bool isConvex)
        {
            Dictionary<Mesh, Entry> known = isConvex ? hulls : surfaces;
            if (!known.TryGetValue(mesh, out Entry entry))
            {
                entry = new Entry { Mesh = mesh, IsConvex = isConvex, Shape = Create(mesh, isConvex),
                    Bounds = mesh.bounds, VertexCount = mesh.vertexCount };
                known.Add(mesh, entry);
            }
            entry.Users++;
            return entry;
        }

        public void Release(Entry entry)
        {
            if (--entry.Users > 0 || world.Handle == 0) return;
            Forget(entry);
            world.ReleaseShape(entry.Shape);
        }

        /// <summary>Makes the next collider that asks for the mesh read it again.</summary>
        public void Forget(Entry entry)
        {
            Dictionary<Mesh, Entry> known = entry.IsConvex ? hulls : surfaces;
            if (known.TryGetValue(entry.Mesh, out Entry current) && current == entry) known.Remove(entry.Mesh);
        }

        ulong Create(Mesh mesh, bool isConvex)
        {
            Vector3[] vertices = mesh.vertices;
            if (isConvex) return world.CreateHull(Array.ConvertAll(vertices, AimcastConversions.ToAimcast));
            return world.CreateMesh(MemoryMarshal.Cast<Vector3, float>(vertices.AsSpan()), mesh.triangles);
        }
    }
}
