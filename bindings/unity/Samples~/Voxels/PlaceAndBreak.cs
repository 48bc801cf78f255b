using System.Collections.Generic;
using UnityEngine;
using static Aimcast.AimcastNative;
#if ENABLE_INPUT_SYSTEM
using UnityEngine.InputSystem;
#endif

namespace Aimcast.Samples
{
    /// <summary>
    /// Put this on the camera. It lays a floor of blocks. The left mouse button breaks the block under the pointer, and
    /// the right one places a block against it. The blocks need no colliders.
    /// </summary>
    [RequireComponent(typeof(Camera))]
    public sealed class PlaceAndBreak : MonoBehaviour
    {
        const uint Air = 0, Stone = 1;

        [Tooltip("The floor spreads this many blocks from the origin.")]
        [Min(0)] public int floorRadius = 6;

        [Min(0)] public float reach = 30;

        [Tooltip("The size of the box about the camera that no block may be placed in.")]
        [Min(0)] public float bodySize = 0.6f;

        // A game would mesh its chunks instead. GetBlockOcclusion says which faces to leave out.
        readonly Dictionary<(int, int, int), GameObject> cubes = new Dictionary<(int, int, int), GameObject>();
        AimcastWorld world;

        /// <summary>Breaks the block under a pixel, and says whether there was one.</summary>
        public bool Break(Vector2 pixel)
        {
            if (!Pick(pixel, out AimcastHit hit)) return false;
            Set(hit.cell, Air);
            return true;
        }

        /// <summary>Places a block against the face under a pixel, unless it would hold the camera.</summary>
        public bool Place(Vector2 pixel)
        {
            if (!Pick(pixel, out AimcastHit hit)) return false;
            AimcastCell cell = hit.cell.Neighbor(hit.face);
            if (world.GetCell(cell) != Air) return false;
            Vector3 eye = transform.position, half = 0.5f * new Vector3(bodySize, bodySize, bodySize);
            world.SetCell(cell, Stone);
            bool isFree = !world.OverlapBoxAny(new AimcastBox((eye - half).ToAimcast(), (eye + half).ToAimcast()));
            Set(cell, isFree ? Stone : Air);
            return isFree;
        }

        void OnEnable()
        {
            world = new AimcastWorld();
            world.RegisterBlock(Stone, new[] { new AimcastBox(default, new AimcastVec3(1, 1, 1)) });
            for (int x = -floorRadius; x < floorRadius; x++)
                for (int z = -floorRadius; z < floorRadius; z++) Set(new AimcastCell(x, -1, z), Stone);
        }

        void OnDisable()
        {
            foreach (GameObject cube in cubes.Values) Destroy(cube);
            cubes.Clear();
            world?.Dispose();
        }

        void Update()
        {
#if ENABLE_INPUT_SYSTEM
            Mouse mouse = Mouse.current;
            if (mouse == null) return;
            if (mouse.leftButton.wasPressedThisFrame) Break(mouse.position.ReadValue());
            if (mouse.rightButton.wasPressedThisFrame) Place(mouse.position.ReadValue());
#else
            if (Input.GetMouseButtonDown(0)) Break(Input.mousePosition);
            if (Input.GetMouseButtonDown(1)) Place(Input.mousePosition);
#endif
        }

        bool Pick(Vector2 pixel, out AimcastHit hit)
        {
            AimcastCrosshair crosshair = world.CreateCrosshair();
            crosshair.block_reach = reach;
            AimcastRay ray = GetComponent<Camera>().ToAimcast().RayAt(pixel.x, pixel.y);
            return world.PickCrosshair(ray, crosshair, out hit) && hit.kind == AIMCAST_HIT_BLOCK;
        }

        void Set(AimcastCell cell, uint block)
        {
            world.SetCell(cell, block);
            (int, int, int) key = (cell.x, cell.y, cell.z);
            if (cubes.TryGetValue(key, out GameObject old)) Destroy(old);
            cubes.Remove(key);
            if (block == Air) return;
            GameObject cube = cubes[key] = GameObject.CreatePrimitive(PrimitiveType.Cube);
            cube.transform.position = new Vector3(cell.x + 0.5f, cell.y + 0.5f, cell.z + 0.5f);
            Destroy(cube.GetComponent<Collider>());
        }
    }
}
