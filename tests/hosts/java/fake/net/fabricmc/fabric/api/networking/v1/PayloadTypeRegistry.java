package net.fabricmc.fabric.api.networking.v1;

import java.util.HashMap;
import java.util.Map;
import net.minecraft.network.FriendlyByteBuf;
import net.minecraft.network.codec.StreamCodec;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;
import net.minecraft.resources.Identifier;

public final class PayloadTypeRegistry {
    public static final Map<Identifier, StreamCodec<FriendlyByteBuf, ? extends CustomPacketPayload>> FAKE_CODECS =
            new HashMap<>();

    public static PayloadTypeRegistry clientboundPlay() {
        return new PayloadTypeRegistry();
    }

    public <T extends CustomPacketPayload> void register(
            CustomPacketPayload.Type<T> type, StreamCodec<FriendlyByteBuf, T> codec) {
        FAKE_CODECS.put(type.id(), codec);
    }
}
