package net.fabricmc.fabric.api.client.command.v2;

import com.mojang.brigadier.arguments.IntegerArgumentType;
import com.mojang.brigadier.builder.ArgumentBuilder;

public final class ClientCommands {
    public static ArgumentBuilder<FabricClientCommandSource> literal(String name) {
        return new ArgumentBuilder<>(name, null);
    }

    public static ArgumentBuilder<FabricClientCommandSource> argument(String name, IntegerArgumentType type) {
        return new ArgumentBuilder<>(name, type);
    }
}
