package aimcast.fabric;

import static net.fabricmc.fabric.api.client.command.v2.ClientCommands.argument;
import static net.fabricmc.fabric.api.client.command.v2.ClientCommands.literal;

import com.mojang.brigadier.CommandDispatcher;
import com.mojang.brigadier.arguments.IntegerArgumentType;
import net.fabricmc.fabric.api.client.command.v2.FabricClientCommandSource;
import net.minecraft.client.Minecraft;
import net.minecraft.network.chat.Component;

/** {@code /aimcast reach BLOCKS} and {@code /aimcast compare [RAYS]}. */
final class Commands {
    private static final int MAX_REACH = 1024;
    private static final int DEFAULT_RAYS = 10_000;
    /** The game stands still while they are cast. */
    private static final int MAX_RAYS = 100_000;

    private Commands() {}

    static void register(
            CommandDispatcher<FabricClientCommandSource> dispatcher, LevelMirror mirror, Highlight highlight) {
        dispatcher.register(literal("aimcast")
                .then(literal("reach")
                        .then(argument("blocks", IntegerArgumentType.integer(0, MAX_REACH))
                                .executes(context -> setReach(
                                        context.getSource(),
                                        highlight,
                                        IntegerArgumentType.getInteger(context, "blocks")))))
                .then(literal("compare")
                        .executes(context -> compare(context.getSource(), mirror, highlight, DEFAULT_RAYS))
                        .then(argument("rays", IntegerArgumentType.integer(1, MAX_RAYS))
                                .executes(context -> compare(
                                        context.getSource(),
                                        mirror,
                                        highlight,
                                        IntegerArgumentType.getInteger(context, "rays"))))));
    }

    private static int setReach(FabricClientCommandSource source, Highlight highlight, int blocks) {
        highlight.setReach(blocks);
        source.sendFeedback(Component.translatable("aimcast.reach", blocks));
        return 1;
    }

    private static int compare(FabricClientCommandSource source, LevelMirror mirror, Highlight highlight, int rays) {
        Minecraft client = Minecraft.getInstance();
        if (client.level == null || client.getCameraEntity() == null) {
            source.sendError(Component.translatable("aimcast.compare.no_level"));
            return 0;
        }
        int reach = highlight.reach() == 0 ? Highlight.DEFAULT_REACH : highlight.reach();
        new Comparison(mirror, client.level, client.getCameraEntity(), reach)
                .run(rays)
                .forEach(source::sendFeedback);
        return 1;
    }
}
