package plugin;

import aimcast.AimcastException;
import aimcast.Ray;
import aimcast.Vec3;
import aimcast.World;
import java.util.function.Supplier;

/** What a plugin that bundles the library does: a query, and a call that is refused. */
public final class Plugin implements Supplier<String> {
    @Override
    public String get() {
        String answer = "";
        try (World world = new World()) {
            world.registerBlock(1, "stone");
            world.setBlock(0, 0, 5, 1);
            Ray ray = new Ray(new Vec3(0.5, 0.5, 0), new Vec3(0, 0, 1), 9);
            answer += world.cast(ray, null).distance() + ", ";
            world.setBlock(0, 0, 0, 7);
            return answer;
        } catch (AimcastException refusal) {
            if (answer.isEmpty()) {
                throw refusal;
            }
            return answer + refusal.getClass().getName() + " " + refusal.status();
        }
    }
}
