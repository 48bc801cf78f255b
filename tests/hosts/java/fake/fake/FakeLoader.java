package fake;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.fabricmc.api.ClientModInitializer;
import net.fabricmc.fabric.api.event.Event;
import org.joml.Matrix4f;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Shadow;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.ModifyArg;

/** Starts the mod from its own fabric.mod.json, and calls the mixins that its config lists where they ask to be. */
public final class FakeLoader {
    private static final List<Class<?>> MIXINS = new ArrayList<>();

    public static JsonObject json(String resource) {
        try (Reader reader =
                new InputStreamReader(ClassLoader.getSystemResourceAsStream(resource), StandardCharsets.UTF_8)) {
            return JsonParser.parseReader(reader).getAsJsonObject();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public static void start() throws ReflectiveOperationException {
        Event.FAKE_ALL.forEach(event -> event.fakeListeners.clear());
        MIXINS.clear();
        JsonObject mod = json("fabric.mod.json");
        for (JsonElement name : mod.getAsJsonArray("mixins")) {
            JsonObject config = json(name.getAsString());
            for (JsonElement mixin : config.getAsJsonArray("client")) {
                MIXINS.add(Class.forName(config.get("package").getAsString() + "." + mixin.getAsString()));
            }
        }
        for (JsonElement name : mod.getAsJsonObject("entrypoints").getAsJsonArray("client")) {
            ((ClientModInitializer)
                            Class.forName(name.getAsString()).getConstructor().newInstance())
                    .onInitializeClient();
        }
    }

    public static void injectAtReturn(Object target, String method, Object... arguments) {
        for (Method handler : handlers(target)) {
            Inject inject = handler.getAnnotation(Inject.class);
            if (inject != null
                    && inject.method()[0].equals(method)
                    && inject.at()[0].value().equals("RETURN")) {
                invoke(handler, target, arguments);
            }
        }
    }

    public static Matrix4f modifyArg(Object target, String method, String callee, Matrix4f argument) {
        for (Method handler : handlers(target)) {
            ModifyArg modify = handler.getAnnotation(ModifyArg.class);
            if (modify != null
                    && modify.method()[0].equals(method)
                    && modify.at().target().equals(callee)) {
                return (Matrix4f) invoke(handler, target, argument);
            }
        }
        return argument;
    }

    private static List<Method> handlers(Object target) {
        return MIXINS.stream()
                .filter(mixin -> mixin.getAnnotation(Mixin.class).value()[0].isInstance(target))
                .flatMap(mixin -> Arrays.stream(mixin.getDeclaredMethods()))
                .toList();
    }

    private static Object invoke(Method handler, Object target, Object... arguments) {
        try {
            Object mixin = handler.getDeclaringClass().getConstructor().newInstance();
            for (Field shadow : mixin.getClass().getDeclaredFields()) {
                if (shadow.isAnnotationPresent(Shadow.class)) {
                    Field real = target.getClass().getDeclaredField(shadow.getName());
                    real.setAccessible(true);
                    shadow.setAccessible(true);
                    shadow.set(mixin, real.get(target));
                }
            }
            handler.setAccessible(true);
            return handler.invoke(mixin, arguments);
        } catch (ReflectiveOperationException failure) {
            throw new AssertionError(failure);
        }
    }
}
