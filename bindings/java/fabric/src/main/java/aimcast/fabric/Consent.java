package aimcast.fabric;

import net.fabricmc.fabric.api.client.networking.v1.ClientPlayConnectionEvents;
import net.fabricmc.fabric.api.client.networking.v1.ClientPlayNetworking;
import net.fabricmc.fabric.api.networking.v1.PayloadTypeRegistry;
import net.minecraft.client.Minecraft;
import net.minecraft.network.FriendlyByteBuf;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;

/**
 * Whether the lock-on may be used: in the player's own world, or on a server that has opted in.
 *
 * <p>A server opts in with a plugin message on {@code aimcast:lock_on} whose first byte is 1. Any other message on that
 * channel opts out again, and so does joining a server, which includes a proxy's switch to another.
 */
final class Consent {
    private record Message(boolean isAllowed) implements CustomPacketPayload {
        static final Type<Message> TYPE = new Type<>(AimcastClient.id("lock_on"));

        static Message read(FriendlyByteBuf buffer) {
            boolean isAllowed = buffer.isReadable() && buffer.readByte() == 1;
            // The game disconnects if any bytes are left unread.
            buffer.skipBytes(buffer.readableBytes());
            return new Message(isAllowed);
        }

        void write(FriendlyByteBuf buffer) {
            buffer.writeBoolean(isAllowed);
        }

        @Override
        public Type<Message> type() {
            return TYPE;
        }
    }

    private boolean hasServerOptedIn;

    Consent() {
        PayloadTypeRegistry.clientboundPlay()
                .register(Message.TYPE, CustomPacketPayload.codec(Message::write, Message::read));
        ClientPlayNetworking.registerGlobalReceiver(
                Message.TYPE, (message, context) -> hasServerOptedIn = message.isAllowed());
        ClientPlayConnectionEvents.JOIN.register((listener, sender, client) -> hasServerOptedIn = false);
    }

    boolean isGiven() {
        return hasServerOptedIn || Minecraft.getInstance().hasSingleplayerServer();
    }
}
