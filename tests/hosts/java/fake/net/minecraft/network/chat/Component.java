package net.minecraft.network.chat;

import fake.FakeLoader;
import java.util.Arrays;

public interface Component {
    String getString();

    /** Unlike the game's, this fails on a key that the mod's language file lacks. */
    static Component translatable(String key, Object... arguments) {
        String format = FakeLoader.json(ClassLoader.getSystemResource("assets/aimcast/lang/en_us.json"))
                .get(key)
                .getAsString();
        Object[] texts = Arrays.stream(arguments)
                .map(each -> each instanceof Component text ? text.getString() : each)
                .toArray();
        return () -> String.format(format, texts);
    }
}
