package com.mojang.brigadier.arguments;

import com.mojang.brigadier.context.CommandContext;

public record IntegerArgumentType(int fakeMin, int fakeMax) {
    public static IntegerArgumentType integer(int min, int max) {
        return new IntegerArgumentType(min, max);
    }

    public static int getInteger(CommandContext<?> context, String name) {
        return context.fakeArguments().get(name);
    }
}
