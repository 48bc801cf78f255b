package net.fabricmc.fabric.api.client.networking.v1;

import java.util.HashMap;
import java.util.Map;
import net.fabricmc.fabric.api.networking.v1.PayloadTypeRegistry;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;
import net.minecraft.resources.Identifier;

public final class ClientPlayNetworking {
    public interface PlayPayloadHandler<T> {
        void receive(T payload, Object context);
    }

    public static final Map<Identifier, PlayPayloadHandler<CustomPacketPayload>> FAKE_RECEIVERS = new HashMap<>();

    @SuppressWarnings("unchecked")
    public static <T extends CustomPacketPayload> boolean registerGlobalReceiver(
            CustomPacketPayload.Type<T> type, PlayPayloadHandler<T> handler) {
        if (!PayloadTypeRegistry.FAKE_CODECS.containsKey(type.id())) {
            throw new IllegalArgumentException("as in Fabric, a payload's type must be registered first");
        }
        return FAKE_RECEIVERS.put(type.id(), (PlayPayloadHandler<CustomPacketPayload>) handler) == null;
    }
}
