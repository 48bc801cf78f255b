package org.spongepowered.asm.mixin.injection;

public @interface At {
    String value();

    String target() default "";
}
