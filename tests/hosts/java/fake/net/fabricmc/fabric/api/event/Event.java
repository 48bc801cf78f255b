package net.fabricmc.fabric.api.event;

import java.util.ArrayList;
import java.util.List;

public class Event<T> {
    public static final List<Event<?>> FAKE_ALL = new ArrayList<>();

    public final List<T> fakeListeners = new ArrayList<>();

    public static <T> Event<T> fakeCreate() {
        Event<T> event = new Event<>();
        FAKE_ALL.add(event);
        return event;
    }

    public void register(T listener) {
        fakeListeners.add(listener);
    }
}
