package org.spongepowered.asm.mixin.injection.callback;

public class CallbackInfoReturnable<R> {}
