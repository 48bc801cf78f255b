package net.minecraft.core;

import java.util.ArrayList;
import java.util.List;

public class IdMapper<T> {
    public final List<T> fakeValues = new ArrayList<>();

    public T byId(int id) {
        return fakeValues.get(id);
    }
}
