package net.minecraft.network;

import java.nio.ByteBuffer;

public record FriendlyByteBuf(ByteBuffer fakeBytes) {
    public boolean isReadable() {
        return fakeBytes.hasRemaining();
    }

    public int readableBytes() {
        return fakeBytes.remaining();
    }

    public byte readByte() {
        return fakeBytes.get();
    }

    public FriendlyByteBuf skipBytes(int count) {
        fakeBytes.position(fakeBytes.position() + count);
        return this;
    }

    public FriendlyByteBuf writeBoolean(boolean value) {
        fakeBytes.put((byte) (value ? 1 : 0));
        return this;
    }
}
