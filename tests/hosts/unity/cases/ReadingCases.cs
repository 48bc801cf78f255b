using System;
using System.Collections.Generic;
using Aimcast;
using UnityEngine;

/// <summary>How much of the scene is read, among 200 distant ragdolls of 24 colliders.</summary>
sealed class ReadingCases : Cases
{
    const int Bones = 24;

    // The targets that are read in turn in one phase of a frame.
    const int InTurn = 2 * Bones;

    readonly Camera camera = MainCamera(At(0, 0, -4));
    readonly AimcastLockOn lockOn = Spawn("player", default).AddComponent<AimcastLockOn>();
    readonly List<AimcastTarget> crowd = new List<AimcastTarget>();

    public ReadingCases()
    {
        for (int i = 0; i < 200; i++)
        {
            crowd.Add(Spawn($"ragdoll {i}", At(10 * (i % 20) - 95, 0, 150 + 10 * (i / 20))).AddComponent<AimcastTarget>());
            Transform hips = Spawn("hips", default, crowd[i]).transform;
            for (int bone = 0; bone < Bones; bone++) Spawn("bone", At(0, bone / 16f, 0), hips).AddComponent<SphereCollider>();
        }
        lockOn.sightLayers = 0;
        AimcastScene.Sync();
    }

    static int ReadsOf(Action action)
    {
        Engine.ColliderReads = Engine.PositionReads = 0;
        action();
        return Engine.ColliderReads;
    }

    public void AnIdleLockReadsNoTargetAndAPreviewOnlyThoseInReach()
    {
        Equal(0, ReadsOf(() => Engine.Frames()));
        True(Engine.PositionReads < 20);

        lockOn.showPreview = true;
        Equal(InTurn, ReadsOf(() => Engine.Frames()));
        crowd[150].transform.position = At(0, 0, 10);
        Equal(InTurn + Bones, ReadsOf(() => Engine.Frames()));
        Equal(crowd[150], lockOn.Preview);
        crowd[150].transform.position = At(0, 0, 300);
        Engine.Frames();
        Equal(null, lockOn.Preview);
        Equal(200 * Bones, ReadsOf(AimcastScene.Sync));
    }

    public void ARagdollThatLeavesItsRootBehindIsFoundAtOnce()
    {
        crowd[150].transform.Children[0].position = At(0, 0, 10);
        lockOn.Toggle();
        Engine.Frames();
        Equal(crowd[150], lockOn.Target);
    }

    public void ASingleBoneThatFliesOffIsFoundInItsTurn()
    {
        lockOn.showPreview = true;
        crowd[150].transform.Children[0].Children[0].position = At(0, 0, 10);
        Engine.Frames(100);
        Equal(crowd[150], lockOn.Preview);
    }

    /// <summary>The plain way is to read every target first.</summary>
    public void PicksAndBoxesFindWhatReadingEverythingFinds()
    {
        AimcastPicker picker = camera.gameObject.AddComponent<AimcastPicker>();
        picker.sightLayers = 0;
        var random = new Rng(1);
        float Between(float low, float high) => (float)random.Range(low, high);
        var selected = new List<AimcastTarget>();
        string Found(Vector2 pixel, Vector2 corner)
        {
            GameObject touched = picker.PickTouch(pixel);
            picker.SelectRect(pixel, corner, selected);
            return $"{touched?.name}: {string.Join(" ", selected.ConvertAll(target => target.name))}";
        }
        for (int round = 0; round < 8; round++)
        {
            (camera.orthographic, camera.orthographicSize) = (round % 2 == 1, 70);
            for (int i = 0; i < 200; i += 4)
                crowd[i].transform.position = At(Between(-90, 90), Between(-40, 40), Between(100, 200));
            Engine.Frames();
            Vector2 pixel = camera.WorldToScreenPoint(crowd[8 * round].transform.position);
            Vector2 corner = pixel + new Vector2(Between(-300, 300), Between(-300, 300));
            True(ReadsOf(() => picker.Pick(pixel)) < 12 * Bones);
            string found = Found(pixel, corner);
            AimcastScene.Sync();
            Equal(Found(pixel, corner), found);
            True(selected.Contains(crowd[8 * round]));
        }
    }
}
