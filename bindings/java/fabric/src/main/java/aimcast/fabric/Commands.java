package aimcast.fabric;

import static net.fabricmc.fabric.api.client.command.v2.ClientCommands.argument;
import static net.fabricmc.fabric.api.client.command.v2.ClientCommands.literal;

import com.mojang.brigadier.CommandDispatcher;
import com.mojang.brigadier.arguments.IntegerArgumentType;
import java.io.IOException;
import net.fabricmc.fabric.api.client.command.v2.FabricClientCommandSource;
import net.minecraft.client.Minecraft;
import net.minecraft.network.chat.Component;

/** {@code /aimcast reach BLOCKS} and {@code /aimcast compare [RAYS]}. */
final class Commands {
    private static final int DEFAULT_RAYS = 10_000;
    /** The game stands still while they are cast. */
    private static final int MAX_RAYS = 100_000;

    private Commands() {}

    static void register(
            CommandDispatcher<FabricClientCommandSource> dispatcher, LevelMirror mirror, Settings settings) {
        dispatcher.register(literal("aimcast")
                .then(literal("reach")
                        .then(argument("blocks", IntegerArgumentType.integer(0, Settings.MAX_REACH))
                                .executes(context -> setReach(
                                        context.getSource(),
                                        settings,
                                        IntegerArgumentType.getInteger(context, "blocks")))))
                .then(literal("compare")
                        .executes(context -> compare(context.getSource(), mirror, settings, DEFAULT_RAYS))
                        .then(argument("rays", IntegerArgumentType.integer(1, MAX_RAYS))
                                .executes(context -> compare(
                                        context.getSource(),
                                        mirror,
                                        settings,
                                        IntegerArgumentType.getInteger(context, "rays"))))));
    }

    private static int setReach(FabricClientCommandSource source, Settings settings, int blocks) {
        source.sendFeedback(Component.translatable("aimcast.reach", blocks));
        try {
            settings.setReach(blocks);
        } catch (IOException failure) {
            source.sendError(Component.translatable("aimcast.not_saved", failure.toString()));
        }
        return 1;
    }

    private static int compare(FabricClientCommandSource source, LevelMirror mirror, Settings settings, int rays) {
        Minecraft client = Minecraft.getInstance();
        if (client.level == null || client.getCameraEntity() == null) {
            source.sendError(Component.translatable("aimcast.compare.no_level"));
            return 0;
        }
        int reach = settings.reach() == 0 ? Settings.DEFAULT_REACH : settings.reach();
        new Comparison(mirror, client.level, client.getCameraEntity(), reach)
                .run(rays)
                .forEach(source::sendFeedback);
        return 1;
    }
}
