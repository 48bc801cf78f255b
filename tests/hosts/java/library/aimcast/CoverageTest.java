package aimcast;

import static org.junit.jupiter.api.Assertions.assertEquals;

import aimcast.AimcastException.Status;
import aimcast.raw.Constants;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Every function, field and constant of the C interface can be reached without the package aimcast.raw. */
class CoverageTest {
    /** Enums whose ordinals are the values of the constants with a prefix. */
    private static final Map<Class<? extends Enum<?>>, String> CHOICES = Map.ofEntries(
            Map.entry(Arc.class, "ARC_"),
            Map.entry(Axis.class, "AXIS_"),
            Map.entry(BlockDesc.Shape.class, "BLOCK_SHAPE_"),
            Map.entry(Camera.Depth.class, "DEPTH_"),
            Map.entry(Camera.Lens.class, "LENS_"),
            Map.entry(EntityDesc.Body.class, "BODY_"),
            Map.entry(Filter.Fluids.class, "PICK_FLUIDS_"),
            Map.entry(Hit.Face.class, "FACE_"),
            Map.entry(Host.class, "HOST_"),
            Map.entry(LockOn.Event.class, "EVENT_"),
            Map.entry(LockOn.Listing.class, "LIST_"),
            Map.entry(LockOn.Reason.class, "REASON_"),
            Map.entry(LockOn.Rules.class, "CHECK_"),
            Map.entry(LockSettings.Look.class, "LOOK_"),
            Map.entry(LockSettings.Rank.class, "RANK_"),
            Map.entry(Preset.class, "PRESET_"),
            Map.entry(Steering.Mode.class, "STEER_"),
            Map.entry(World.Boom.class, "BOOM_"));
    /** Enums whose ordinals number the bits of such constants. */
    private static final Map<Class<? extends Enum<?>>, String> FLAGS = Map.of(
            BlockDesc.Flag.class, "BLOCK_",
            EntityDesc.Flag.class, "ENTITY_",
            LockSettings.Option.class, "LOCK_",
            World.Contents.class, "CLEAR_");

    private static final Set<String> NOT_NEEDED = Set.of(
            // An exception carries the message.
            "Native.errorMessage",
            "Constants.MESSAGE_SIZE",
            // The jar holds its own library, and Aimcast.version gives that one's.
            "Constants.VERSION",
            // The same as the default preset.
            "Native.lockSettingsInit",
            // A desc knows which of its values have been set.
            "Constants.UPDATE_ALL",
            // A refusal's message gives the limit.
            "Constants.MAX_HISTORY_RECORDS");

    @Test
    void eachEnumHasTheValuesOfItsConstants() throws ReflectiveOperationException {
        for (Map.Entry<String, Integer> each : enumValues().entrySet()) {
            Field constant = Constants.class.getField(each.getKey());
            assertEquals(constant.getInt(null), each.getValue(), each.getKey());
        }
    }

    @Test
    void nothingNeedsTheRawPackage() throws IOException {
        Set<String> missing = new TreeSet<>(wanted());
        missing.removeAll(NOT_NEEDED);
        enumValues().keySet().forEach(name -> missing.remove("Constants." + name));
        Pattern use = Pattern.compile("\\b(Native|Constants|Layout\\.\\w+)\\.\\w+");
        try (Stream<Path> files = Files.list(WorldFixture.ROOT.resolve("bindings/java/src/main/java/aimcast"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                use.matcher(Files.readString(file)).results().map(MatchResult::group).forEach(missing::remove);
            }
        }
        assertEquals(Set.of(), missing, "wrap these, or list a new struct in tools/codegen/java_structs.py");
    }

    private static Map<String, Integer> enumValues() {
        Map<String, Integer> values = new HashMap<>();
        CHOICES.forEach((type, prefix) ->
                Stream.of(type.getEnumConstants()).forEach(each -> values.put(prefix + each, each.ordinal())));
        FLAGS.forEach((type, prefix) ->
                Stream.of(type.getEnumConstants()).forEach(each -> values.put(prefix + each, 1 << each.ordinal())));
        for (Hit.Kind kind : Hit.Kind.values()) {
            values.put(kind == Hit.Kind.MISS ? "HIT_NONE" : "HIT_" + kind, kind.ordinal());
        }
        for (Status status : Status.values()) {
            values.put(status == Status.UNAVAILABLE ? "OK" : status.name(), status.ordinal());
        }
        for (Filter.Trait trait : Filter.Trait.values()) {
            values.put("TRAIT_" + trait, trait.bit());
        }
        return values;
    }

    /** The raw layer's name for each declaration. A struct that never grows is a plain value or an opaque state. */
    private static List<String> wanted() throws IOException {
        JsonObject api = JsonParser.parseString(Files.readString(WorldFixture.ROOT.resolve("include/aimcast.json")))
                .getAsJsonObject();
        List<String> names = new ArrayList<>();
        for (JsonElement constant : api.getAsJsonArray("constants")) {
            names.add("Constants." + text(constant, "name").substring("AIMCAST_".length()));
        }
        for (JsonElement function : api.getAsJsonArray("functions")) {
            String name = text(function, "name").substring("aimcast_".length());
            names.add("Native."
                    + Pattern.compile("_(.)").matcher(name).replaceAll(m -> m.group(1).toUpperCase(Locale.ROOT)));
        }
        for (JsonElement struct : api.getAsJsonArray("structs")) {
            String layout = "Layout." + text(struct, "name").substring("Aimcast".length()) + ".";
            for (JsonElement field : struct.getAsJsonObject().getAsJsonArray("fields")) {
                String name = text(field, "name");
                boolean isPlumbing = text(field, "role").equals("size") || name.startsWith("reserved");
                if (text(struct, "may_grow").equals("true") && !isPlumbing) {
                    names.add(layout + name.toUpperCase(Locale.ROOT));
                }
            }
        }
        return names;
    }

    private static String text(JsonElement object, String key) {
        return object.getAsJsonObject().get(key).getAsString();
    }
}
