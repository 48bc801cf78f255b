package aimcast;

import aimcast.raw.Layout;
import aimcast.raw.Native;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Packs a mesh for the raw layer. */
final class Mesh {
    private Mesh() {}

    /** The desc, and after it the vertices and the indices. */
    static byte[] pack(float[] vertices, int[] indices) {
        int start = Layout.MeshDesc.SIZEOF;
        long words = start / Integer.BYTES + (long) vertices.length + indices.length;
        Struct packed = new Struct(Struct.length(words, Integer.BYTES, "the size of the mesh"));
        int indicesStart = start + vertices.length * Float.BYTES;
        Native.meshDescInit(packed.bytes);
        packed.putLong(Layout.MeshDesc.VERTICES, start);
        packed.putLong(Layout.MeshDesc.VERTEX_COUNT, Struct.items(vertices.length, 3, "vertices"));
        packed.putLong(Layout.MeshDesc.INDICES, indicesStart);
        packed.putLong(Layout.MeshDesc.TRIANGLE_COUNT, Struct.items(indices.length, 3, "indices"));
        ByteBuffer buffer = ByteBuffer.wrap(packed.bytes).order(ByteOrder.nativeOrder());
        buffer.position(start).asFloatBuffer().put(vertices);
        buffer.position(indicesStart).asIntBuffer().put(indices);
        return packed.bytes;
    }
}
