package aimcast;

import aimcast.raw.Constants;
import aimcast.raw.Layout;
import aimcast.raw.Native;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Packs a mesh for the raw layer. */
final class Mesh {
    private Mesh() {}

    static byte[] pack(float[] vertices, int[] indices) {
        return pack(vertices, 3, indices, false);
    }

    static byte[] pack(float[] vertices, int stride, int[] indices, boolean isReversed) {
        ByteBuffer packed = start(vertices, stride, indices.length, Integer.BYTES, isReversed);
        packed.asIntBuffer().put(indices);
        return packed.array();
    }

    static byte[] pack(float[] vertices, int stride, short[] indices, boolean isReversed) {
        ByteBuffer packed = start(vertices, stride, indices.length, Short.BYTES, isReversed);
        packed.asShortBuffer().put(indices);
        return packed.array();
    }

    /** The desc and the vertices, positioned at the room for the indices. */
    private static ByteBuffer start(float[] vertices, int stride, int indexCount, int indexSize, boolean isReversed) {
        if (stride < 3) {
            throw AimcastException.invalid("stride is " + stride + ", but a vertex has at least 3 numbers");
        }
        int start = Layout.MeshDesc.SIZEOF;
        long indicesStart = start + (long) vertices.length * Float.BYTES;
        Struct packed = new Struct(Struct.length(indicesStart + (long) indexCount * indexSize, 1, "the mesh's size"));
        Native.meshDescInit(packed.bytes);
        packed.putFlag(Layout.MeshDesc.FLAGS, Constants.MESH_REVERSED, isReversed);
        packed.putLong(Layout.MeshDesc.VERTICES, start);
        packed.putLong(Layout.MeshDesc.VERTEX_COUNT, Struct.items(vertices.length, stride, "vertices"));
        packed.putInt(Layout.MeshDesc.VERTEX_STRIDE, Struct.length(stride, Float.BYTES, "stride"));
        packed.putLong(Layout.MeshDesc.INDICES, indicesStart);
        packed.putLong(Layout.MeshDesc.TRIANGLE_COUNT, Struct.items(indexCount, 3, "indices"));
        packed.putInt(Layout.MeshDesc.INDEX_SIZE, indexSize);
        ByteBuffer buffer = ByteBuffer.wrap(packed.bytes).order(ByteOrder.nativeOrder());
        buffer.position(start).asFloatBuffer().put(vertices);
        return buffer.position((int) indicesStart);
    }
}
