package fake;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import net.fabricmc.api.ClientModInitializer;
import net.fabricmc.fabric.api.client.networking.v1.ClientPlayNetworking;
import net.fabricmc.fabric.api.event.Event;

/** Starts mods from their own fabric.mod.json. The game's classes have been woven already. */
public final class FakeLoader {
    public static JsonObject json(URL resource) {
        try (Reader reader = new InputStreamReader(resource.openStream(), StandardCharsets.UTF_8)) {
            return JsonParser.parseReader(reader).getAsJsonObject();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The fabric.mod.json of each mod on the class path. */
    public static List<JsonObject> mods() throws IOException {
        return Collections.list(ClassLoader.getSystemResources("fabric.mod.json")).stream()
                .map(FakeLoader::json)
                .toList();
    }

    /** Starts these mods in this order, as in a new process. */
    public static void start(String... ids) throws IOException, ReflectiveOperationException {
        Event.FAKE_ALL.forEach(event -> event.fakeListeners.clear());
        ClientPlayNetworking.FAKE_RECEIVERS.clear();
        Field hasStarted = Class.forName("aimcast.fabric.ClientMirror").getDeclaredField("hasStarted");
        hasStarted.setAccessible(true);
        hasStarted.set(null, false);
        for (String id : ids) {
            JsonObject mod = mods().stream()
                    .filter(each -> each.get("id").getAsString().equals(id))
                    .findFirst()
                    .orElseThrow();
            for (JsonElement name : mod.getAsJsonObject("entrypoints").getAsJsonArray("client")) {
                Object entrypoint =
                        Class.forName(name.getAsString()).getConstructor().newInstance();
                ((ClientModInitializer) entrypoint).onInitializeClient();
            }
        }
    }
}
