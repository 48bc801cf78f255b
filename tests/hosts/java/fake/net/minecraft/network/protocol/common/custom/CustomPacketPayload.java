package net.minecraft.network.protocol.common.custom;

import java.util.function.BiConsumer;
import java.util.function.Function;
import net.minecraft.network.codec.StreamCodec;
import net.minecraft.resources.Identifier;

public interface CustomPacketPayload {
    record Type<T extends CustomPacketPayload>(Identifier id) {}

    Type<? extends CustomPacketPayload> type();

    static <B, T extends CustomPacketPayload> StreamCodec<B, T> codec(BiConsumer<T, B> write, Function<B, T> read) {
        return read::apply;
    }
}
