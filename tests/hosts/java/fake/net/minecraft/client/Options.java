package net.minecraft.client;

import java.util.ArrayList;
import java.util.List;

public class Options {
    public final List<KeyMapping> fakeKeys = new ArrayList<>();
    public CameraType fakeCameraType = CameraType.FIRST_PERSON;

    public CameraType getCameraType() {
        return fakeCameraType;
    }
}
