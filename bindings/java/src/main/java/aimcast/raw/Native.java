// Generated from include/aimcast.json by scripts/header.
package aimcast.raw;

/** The functions of {@code aimcast.h}. The package's page says how to call them. */
public final class Native {
    private Native() {}

    /** Stands for the methods and layouts of this jar, which must be those of the native library. */
    public static final int FINGERPRINT = 0x1161F243;

    /** What the native library throws. */
    private static final Class<?> EXCEPTION = aimcast.AimcastException.class;

    /** Registers the other methods. {@link aimcast.Aimcast#load} calls it. */
    public static native void bind();

    /** The native library's {@link #FINGERPRINT}. */
    public static native int fingerprint();

    public static native int version();

    public static native int errorMessage(byte[] buffer, int capacity);

    public static native void worldDescInit(byte[] desc, int host);

    public static native long worldCreate(byte[] desc);

    public static native void worldDestroy(long world);

    public static native void worldClear(long world, int what);

    public static native void worldStats(long world, byte[] stats);

    public static native void blockDescInit(byte[] desc);

    public static native void blockRegister(long world, int id, byte[] desc, byte[] shapes, int shapeCount);

    public static native long blockBoxes(long world, int id, int kind, double[] boxes, int capacity);

    public static native void blockSetLayers(long world, int id, int layers);

    public static native void blockRegisterVanilla(long world, int id, byte[] state);

    public static native void blockGet(long world, int id, byte[] info);

    public static native int blockOcclusion(long world, int id, int face, int neighbor);

    public static native void sectionLoad(long world, int sectionX, int sectionY, int sectionZ, int[] palette,
            int paletteCount, short[] indices);

    public static native void sectionLoadPacked(long world, int sectionX, int sectionY, int sectionZ, int[] palette,
            int paletteCount, int bits, long[] words, int wordCount);

    public static native void sectionUnload(long world, int sectionX, int sectionY, int sectionZ);

    public static native void columnUnload(long world, int x, int z);

    public static native void cellSet(long world, int cellX, int cellY, int cellZ, int id);

    public static native int cellGet(long world, int cellX, int cellY, int cellZ);

    public static native void cellOverride(long world, int cellX, int cellY, int cellZ, byte[] shapes, int shapeCount);

    public static native void cellAt(long world, double pointX, double pointY, double pointZ, int[] cell);

    public static native long shapeCreateSphere(long world, double centerX, double centerY, double centerZ,
            double radius);

    public static native long shapeCreateCapsule(long world, double aX, double aY, double aZ, double bX, double bY,
            double bZ, double radius);

    public static native long shapeCreateBox(long world, double centerX, double centerY, double centerZ,
            double halfExtentsX, double halfExtentsY, double halfExtentsZ);

    public static native long shapeCreateHull(long world, double[] points, int count);

    public static native void meshDescInit(byte[] desc);

    public static native long shapeCreateMesh(long world, byte[] desc);

    public static native void shapeRelease(long world, long shape);

    public static native void partInit(byte[] part);

    public static native void entityDescInit(byte[] desc);

    public static native void entityAdd(long world, byte[] descs, int count, long[] entities);

    public static native void entityUpdate(long world, long[] entities, byte[] descs, int count, int fields);

    public static native void entityRemove(long world, long[] entities, int count);

    public static native void entityGet(long world, long entity, byte[] info);

    public static native void entityMove(long world, byte[] moves, int count);

    public static native void partMove(long world, byte[] moves, int count);

    public static native void cameraInit(byte[] camera, int host);

    public static native void cameraSetAngles(long world, byte[] camera, double yaw, double pitch, double roll);

    public static native void cameraRay(byte[] camera, double x, double y, double[] ray);

    public static native void cameraProject(byte[] camera, double pointX, double pointY, double pointZ,
            byte[] projection);

    public static native void filterInit(byte[] filter);

    public static native void rayCast(long world, double rayOriginX, double rayOriginY, double rayOriginZ,
            double rayDirectionX, double rayDirectionY, double rayDirectionZ, double rayMaxDistance, byte[] filter,
            byte[] hit);

    public static native int rayCastAny(long world, double rayOriginX, double rayOriginY, double rayOriginZ,
            double rayDirectionX, double rayDirectionY, double rayDirectionZ, double rayMaxDistance, byte[] filter);

    public static native long rayCastAll(long world, double rayOriginX, double rayOriginY, double rayOriginZ,
            double rayDirectionX, double rayDirectionY, double rayDirectionZ, double rayMaxDistance, byte[] filter,
            byte[] hits, int capacity);

    public static native void rayCastBatch(long world, double[] rays, int count, byte[] filter, byte[] hits);

    public static native void sphereCast(long world, double rayOriginX, double rayOriginY, double rayOriginZ,
            double rayDirectionX, double rayDirectionY, double rayDirectionZ, double rayMaxDistance, double radius,
            byte[] filter, byte[] hit);

    public static native long sphereCastAll(long world, double rayOriginX, double rayOriginY, double rayOriginZ,
            double rayDirectionX, double rayDirectionY, double rayDirectionZ, double rayMaxDistance, double radius,
            byte[] filter, byte[] hits, int capacity);

    public static native void lineOfSightBatch(long world, byte[] lines, int count, byte[] filter, int[] isBlocked);

    public static native double cameraBoom(long world, double rayOriginX, double rayOriginY, double rayOriginZ,
            double rayDirectionX, double rayDirectionY, double rayDirectionZ, double rayMaxDistance, int method,
            double radius, byte[] filter);

    public static native void pixelPick(long world, byte[] camera, double x, double y, byte[] filter, byte[] hit);

    public static native void pixelPickRect(long world, byte[] camera, double rectFirstX, double rectFirstY,
            double rectStepX, double rectStepY, int rectColumns, int rectRows, byte[] filter, byte[] hits,
            int capacity);

    public static native void pixelPickPlanes(long world, byte[] camera, double rectFirstX, double rectFirstY,
            double rectStepX, double rectStepY, int rectColumns, int rectRows, byte[] filter, double[] distances,
            int[] blocks, long[] entities, int capacity);

    public static native void crosshairInit(long world, byte[] crosshair, int reach);

    public static native void crosshairPick(long world, double rayOriginX, double rayOriginY, double rayOriginZ,
            double rayDirectionX, double rayDirectionY, double rayDirectionZ, double rayMaxDistance, byte[] crosshair,
            byte[] filter, byte[] hit);

    public static native long hitOutline(long world, byte[] hit, byte[] filter, double[] edges, int capacity);

    public static native long pixelSelectRect(long world, byte[] camera, double[] rect, byte[] filter, byte[] hits,
            int capacity);

    public static native int boxOverlapAny(long world, double boundsMinX, double boundsMinY, double boundsMinZ,
            double boundsMaxX, double boundsMaxY, double boundsMaxZ, byte[] filter);

    public static native long boxOverlapAll(long world, double boundsMinX, double boundsMinY, double boundsMinZ,
            double boundsMaxX, double boundsMaxY, double boundsMaxZ, byte[] filter, byte[] hits, int capacity);

    public static native void eyeProbe(long world, double eyeX, double eyeY, double eyeZ, double width, byte[] info);

    public static native long cellBoxes(long world, int cellX, int cellY, int cellZ, byte[] filter, double[] boxes,
            int capacity);

    public static native void historySettingsInit(long world, byte[] settings);

    public static native void historyConfigure(long world, byte[] settings);

    public static native void historyRecord(long world, double time);

    public static native void historyGet(long world, byte[] info);

    public static native void entityClosestPoint(long world, long entity, double originX, double originY,
            double originZ, double span, byte[] filter, byte[] closest);

    public static native void playerInit(byte[] player);

    public static native long sightRequests(byte[] sight, byte[] requests, int capacity);

    public static native void sightAnswer(byte[] sight, int ticket, int isClear);

    public static native void lockSettingsPreset(long world, int preset, byte[] settings);

    public static native void lockSettingsInit(long world, byte[] settings);

    public static native long lockRank(long world, byte[] camera, byte[] player, byte[] filter, byte[] settings,
            byte[] sight, int list, byte[] candidates, int capacity);

    public static native void lockCheck(long world, byte[] camera, byte[] player, byte[] filter, byte[] settings,
            byte[] sight, long entity, int rules, byte[] candidate);

    public static native void lockUpdate(long world, byte[] camera, byte[] player, byte[] filter, byte[] settings,
            byte[] sight, byte[] lock, byte[] report);

    public static native void lockSet(long world, byte[] lock, long entity, int lockPoint);

    public static native void lockMarker(long world, byte[] camera, long entity, int lockPoint, double margin,
            byte[] marker);

    public static native void steerSettingsInit(long world, byte[] settings);

    public static native void lockSteer(long world, byte[] camera, byte[] player, byte[] settings, byte[] lock,
            byte[] steering);

    public static native void rigSettingsInit(long world, byte[] settings);

    public static native void rigSettingsPreset(long world, int preset, byte[] settings);

    public static native void rigUpdate(long world, byte[] player, byte[] lock, byte[] settings, long[] rig,
            byte[] view);

    public static native void assistSettingsInit(long world, byte[] settings);

    public static native void assistSettingsPreset(long world, int preset, byte[] settings);

    public static native void assistAim(long world, byte[] camera, byte[] player, byte[] filter, byte[] settings,
            byte[] sight, byte[] assist);

    public static native void assistBend(long world, double rayOriginX, double rayOriginY, double rayOriginZ,
            double rayDirectionX, double rayDirectionY, double rayDirectionZ, double rayMaxDistance, byte[] filter,
            byte[] settings, byte[] sight, byte[] bend);

    public static native void leadDescInit(long world, byte[] desc);

    public static native void leadSolve(long world, byte[] desc, byte[] lead);

    public static native void touchPick(long world, byte[] camera, double x, double y, double radius, byte[] filter,
            byte[] sight, byte[] touch);
}
