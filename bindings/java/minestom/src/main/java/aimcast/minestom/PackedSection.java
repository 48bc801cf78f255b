package aimcast.minestom;

import java.util.zip.CRC32C;
import net.minestom.server.instance.palette.Palette;
import net.minestom.server.network.NetworkBuffer;

/**
 * Reads a section's blocks in the protocol's packed form, which the library loads as it is. That form is the only
 * public one that gives the palette's length. One object is used for section after section.
 */
final class PackedSection {
    /** Holds any section: 4,096 entries of up to 16 bits, or fewer bits and a palette of up to 256. */
    private static final int MAX_BYTES = 8 * 1024 + 16;

    private final NetworkBuffer buffer = NetworkBuffer.staticBuffer(MAX_BYTES);
    private final byte[] bytes = new byte[MAX_BYTES];
    private final CRC32C checksum = new CRC32C();

    /**
     * A section's blocks.
     *
     * @param bits the size of an entry, or 0 if every cell is the palette's one block
     * @param palette state ids; if it is empty, the entries are the ids themselves
     */
    record Contents(int bits, int[] palette, long[] words) {}

    /** Takes a section, and returns a fingerprint of it, which is never 0. */
    long take(Palette blocks) {
        buffer.clear().write(Palette.BLOCK_SERIALIZER, blocks);
        int length = (int) buffer.writeIndex();
        buffer.copyTo(0, bytes, 0, length);
        checksum.reset();
        checksum.update(bytes, 0, length);
        return (long) length << Integer.SIZE | checksum.getValue();
    }

    /** Unpacks the section that was taken last. */
    Contents contents() {
        int bits = buffer.readIndex(0).read(NetworkBuffer.BYTE);
        int[] palette = {};
        if (bits == 0) {
            palette = new int[] {buffer.read(NetworkBuffer.VAR_INT)};
        } else if (bits <= Palette.BLOCK_PALETTE_MAX_BITS) {
            palette = buffer.read(NetworkBuffer.VAR_INT_ARRAY);
        }
        int wordCount = (int) buffer.readableBytes() / Long.BYTES;
        return new Contents(bits, palette, buffer.read(NetworkBuffer.FixedRawLongs(wordCount)));
    }
}
