package fake;

import com.mojang.blaze3d.vertex.PoseStack;
import com.mojang.blaze3d.vertex.VertexConsumer;
import java.util.ArrayList;
import java.util.List;
import net.minecraft.world.phys.Vec3;

/** Keeps the lines of one frame. Like the game, it fails on a vertex that lacks one of its attributes. */
public final class FakeLines implements VertexConsumer {
    private final Vec3 camera;
    private final List<Vec3> ends = new ArrayList<>();
    private int attributes;

    public FakeLines(Vec3 camera) {
        this.camera = camera;
    }

    public List<Vec3> ends() {
        if (attributes != 3 * ends.size()) {
            throw new AssertionError("a vertex lacks its colour, a unit normal or a width");
        }
        return ends;
    }

    @Override
    public VertexConsumer addVertex(PoseStack.Pose pose, float x, float y, float z) {
        ends.add(camera.add(new Vec3(x, y, z)));
        return this;
    }

    @Override
    public VertexConsumer setColor(int argb) {
        return count(argb >>> 24 != 0);
    }

    @Override
    public VertexConsumer setNormal(PoseStack.Pose pose, float x, float y, float z) {
        return count(Math.abs(x * x + y * y + z * z - 1) < 1e-5);
    }

    @Override
    public VertexConsumer setLineWidth(float width) {
        return count(width > 0);
    }

    private VertexConsumer count(boolean isValid) {
        attributes += isValid ? 1 : 0;
        return this;
    }
}
