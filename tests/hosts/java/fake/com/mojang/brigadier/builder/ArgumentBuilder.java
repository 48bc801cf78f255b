package com.mojang.brigadier.builder;

import com.mojang.brigadier.Command;
import com.mojang.brigadier.arguments.IntegerArgumentType;
import com.mojang.brigadier.context.CommandContext;
import java.util.ArrayList;
import java.util.List;

/** A literal if it has no type. */
public class ArgumentBuilder<S> {
    private final String name;
    private final IntegerArgumentType type;
    private final List<ArgumentBuilder<S>> children = new ArrayList<>();
    private Command<S> command;

    public ArgumentBuilder(String name, IntegerArgumentType type) {
        this.name = name;
        this.type = type;
    }

    public ArgumentBuilder<S> then(ArgumentBuilder<S> child) {
        children.add(child);
        return this;
    }

    public ArgumentBuilder<S> executes(Command<S> action) {
        command = action;
        return this;
    }

    public int fakeRun(List<String> words, CommandContext<S> context) {
        if (words.isEmpty() && command != null) {
            return command.run(context);
        }
        for (ArgumentBuilder<S> child : children) {
            if (!words.isEmpty() && child.accepts(words.get(0), context)) {
                return child.fakeRun(words.subList(1, words.size()), context);
            }
        }
        throw new IllegalArgumentException("unknown or incomplete command at " + words);
    }

    private boolean accepts(String word, CommandContext<S> context) {
        if (type == null) {
            return word.equals(name);
        }
        int value = Integer.parseInt(word);
        context.fakeArguments().put(name, value);
        return value >= type.fakeMin() && value <= type.fakeMax();
    }
}
