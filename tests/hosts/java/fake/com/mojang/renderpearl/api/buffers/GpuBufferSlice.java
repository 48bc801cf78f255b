package com.mojang.renderpearl.api.buffers;

import org.joml.Matrix4f;

public record GpuBufferSlice(Matrix4f fakeContents) {}
