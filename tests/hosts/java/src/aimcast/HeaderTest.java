package aimcast;

import static org.junit.jupiter.api.Assertions.assertEquals;

import aimcast.AimcastException.Status;
import aimcast.raw.Constants;
import aimcast.raw.Layout;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the jar to include/aimcast.h as the C compiler reads it. */
class HeaderTest {
    @Test
    void theCCompilerAgreesWithEveryValueSizeAndOffset(@TempDir Path folder) throws Exception {
        List<String> facts = new ArrayList<>();
        for (Field constant : Constants.class.getFields()) {
            Object value = constant.get(null);
            String literal = value instanceof Integer bits ? Integer.toUnsignedString(bits) + "u" : value.toString();
            facts.add("AIMCAST_" + constant.getName() + " == " + literal);
        }
        for (Class<?> layout : Layout.class.getClasses()) {
            String type = "Aimcast" + layout.getSimpleName();
            StringJoiner sizes = new StringJoiner(" + ", "", " == sizeof(" + type + ")");
            for (Field field : layout.getFields()) {
                String name = field.getName().toLowerCase(Locale.ROOT);
                if (name.equals("sizeof")) {
                    facts.add("sizeof(" + type + ") == " + field.getInt(null));
                } else {
                    facts.add("offsetof(" + type + ", " + name + ") == " + field.getInt(null));
                    sizes.add("sizeof(((" + type + " *)0)->" + name + ")");
                }
            }
            facts.add(sizes.toString());
        }
        Path source = folder.resolve("facts.c");
        Files.write(
                source,
                facts.stream()
                        .map(fact -> "_Static_assert(" + fact + ", \"\");")
                        .toList());
        Process compiler = new ProcessBuilder(
                        "cc",
                        "-std=c11",
                        "-fsyntax-only",
                        "-Werror",
                        "-include",
                        WorldFixture.ROOT.resolve("include/aimcast.h").toString(),
                        source.toString())
                .redirectErrorStream(true)
                .start();
        String output = new String(compiler.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(0, compiler.waitFor(), output);
    }

    @Test
    void eachEnumIsInTheOrderOfItsConstants() throws ReflectiveOperationException {
        Map<String, Enum<?>[]> choices = Map.of(
                "FACE_",
                Hit.Face.values(),
                "BLOCK_SHAPE_",
                BlockDesc.Shape.values(),
                "PICK_FLUIDS_",
                Filter.Fluids.values(),
                "DEPTH_",
                Camera.Depth.values(),
                "RANK_",
                LockSettings.Rank.values(),
                "EVENT_",
                LockOn.Event.values(),
                "REASON_",
                LockOn.Reason.values(),
                "STEER_",
                Steering.Mode.values());
        for (Map.Entry<String, Enum<?>[]> entry : choices.entrySet()) {
            for (Enum<?> choice : entry.getValue()) {
                assertEquals(constant(entry.getKey() + choice), choice.ordinal());
            }
            assertEquals(
                    entry.getValue().length,
                    Stream.of(Constants.class.getFields())
                            .filter(each -> each.getName().startsWith(entry.getKey()))
                            .count());
        }
        for (Hit.Kind kind : Hit.Kind.values()) {
            assertEquals(constant(kind == Hit.Kind.MISS ? "HIT_NONE" : "HIT_" + kind), kind.ordinal());
        }
        for (Status status : Status.values()) {
            assertEquals(constant(status == Status.UNAVAILABLE ? "OK" : status.name()), status.ordinal());
        }
        for (EntityDesc.Flag flag : EntityDesc.Flag.values()) {
            assertEquals(constant("ENTITY_" + flag), 1 << flag.ordinal());
        }
        for (LockSettings.Option option : LockSettings.Option.values()) {
            assertEquals(constant("LOCK_" + option), 1 << option.ordinal());
        }
        for (Filter.Trait trait : Filter.Trait.values()) {
            assertEquals(constant("TRAIT_" + trait), trait.bit());
        }
    }

    private static int constant(String name) throws ReflectiveOperationException {
        return Constants.class.getField(name).getInt(null);
    }
}
