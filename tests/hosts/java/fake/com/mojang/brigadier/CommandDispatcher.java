package com.mojang.brigadier;

import com.mojang.brigadier.builder.ArgumentBuilder;
import com.mojang.brigadier.context.CommandContext;
import java.util.HashMap;
import java.util.List;

public class CommandDispatcher<S> {
    private final ArgumentBuilder<S> root = new ArgumentBuilder<>("", null);

    public void register(ArgumentBuilder<S> command) {
        root.then(command);
    }

    public int execute(String input, S source) {
        return root.fakeRun(List.of(input.split(" ")), new CommandContext<>(source, new HashMap<>()));
    }
}
