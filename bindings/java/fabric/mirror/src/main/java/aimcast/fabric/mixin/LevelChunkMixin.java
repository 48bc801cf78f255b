package aimcast.fabric.mixin;

import aimcast.fabric.ClientMirror;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.LevelChunk;
import org.spongepowered.asm.mixin.Final;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Shadow;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfoReturnable;

/** Fabric has no event for a block that changes. */
@Mixin(LevelChunk.class)
public class LevelChunkMixin {
    @Shadow
    @Final
    private Level level;

    @Inject(method = "setBlockState", at = @At("RETURN"))
    private void aimcast$blockChanged(
            BlockPos pos, BlockState state, int flags, CallbackInfoReturnable<BlockState> info) {
        // In single player, the server's chunks come through here too, on its own thread.
        if (level.isClientSide()) {
            ClientMirror.onBlockChanged(level, pos);
        }
    }
}
