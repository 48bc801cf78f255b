package com.mojang.blaze3d.vertex;

public interface VertexConsumer {
    VertexConsumer addVertex(PoseStack.Pose pose, float x, float y, float z);

    VertexConsumer setColor(int argb);

    VertexConsumer setNormal(PoseStack.Pose pose, float x, float y, float z);

    VertexConsumer setLineWidth(float width);
}
