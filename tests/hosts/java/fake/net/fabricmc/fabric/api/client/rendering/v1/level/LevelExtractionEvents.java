package net.fabricmc.fabric.api.client.rendering.v1.level;

import net.fabricmc.fabric.api.event.Event;

public final class LevelExtractionEvents {
    public static final Event<EndExtraction> END_EXTRACTION = Event.fakeCreate();

    public interface EndExtraction {
        void endExtraction(LevelExtractionContext context);
    }
}
