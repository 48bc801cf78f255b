package aimcast;

import static org.junit.jupiter.api.Assertions.assertEquals;

import aimcast.raw.Constants;
import aimcast.raw.Layout;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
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
}
