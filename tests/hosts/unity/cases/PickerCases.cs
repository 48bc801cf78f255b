using System.Collections.Generic;
using Aimcast;
using UnityEngine;
using UnityEngine.SceneManagement;

sealed class PickerCases : Cases
{
    readonly Camera camera = MainCamera(default);
    readonly AimcastPicker picker = Spawn("picker", default).AddComponent<AimcastPicker>();

    Vector2 PixelOf(Component thing) => camera.WorldToScreenPoint(thing.transform.position);

    public void ItPicksTheObjectAndNamesTheCollider()
    {
        camera.transform.SetPositionAndRotation(At(5000, 3, -2), Quaternion.Euler(12, 25, 40));
        AimcastTarget ball = Ball("ball", At(5004, 2, 10));
        BoxCollider head = Spawn("head", At(0, 1.5f, 0), ball).AddComponent<BoxCollider>();
        Equal(ball.gameObject, picker.Pick(PixelOf(ball)));
        Equal(null, picker.Pick(new Vector2(5, 5)));
        True(picker.TryPick(PixelOf(head), 0, out AimcastPick pick) && pick.IsExact);
        Equal(ball, pick.Target);
        Equal(head, pick.Collider);
        Near(9.5, pick.Point.z);
    }

    public void TheTouchRadiusIsInMillimetres()
    {
        // A metre is 108 pixels, so the ball's edge is 54 from the middle.
        camera.orthographic = true;
        GameObject ball = Ball("ball", At(0, 0, 10)).gameObject;
        Screen.dpi = 254;
        Equal(ball, picker.PickTouch(new Vector2(960 + 54 + 39, 540)));
        Equal(null, picker.PickTouch(new Vector2(960 + 54 + 41, 540)));
        Equal(null, picker.Pick(new Vector2(960 + 55, 540)));
        Screen.dpi = 508;
        True(picker.TryPick(new Vector2(960 + 54 + 79, 540), 4, out AimcastPick pick) && !pick.IsExact);
        Screen.dpi = 0;
        Equal(ball, picker.PickTouch(new Vector2(960 + 54 + 25, 540)));
        Equal(null, picker.PickTouch(new Vector2(960 + 54 + 26, 540)));
    }

    public void ItKeepsToThePixelRectangle()
    {
        camera.pixelRect = new Rect(960, 540, 480, 540);
        AimcastTarget inside = Ball("inside", At(2, -3, 10)), outside = Ball("outside", At(-8, 0, 10));
        Equal(inside.gameObject, picker.Pick(PixelOf(inside)));
        True(PixelOf(outside).x < 960);
        Equal(null, picker.Pick(PixelOf(outside)));
        Equal(null, picker.Pick(new Vector2(float.NaN, float.NegativeInfinity)));
    }

    public void AnOrthographicViewLooksAlongParallelLines()
    {
        camera.orthographic = true;
        AimcastTarget ball = Ball("ball", At(6, 0, 40));
        // This would hide the ball from the camera's position.
        Wall(At(3, 0, 20));
        Equal(ball.gameObject, picker.Pick(new Vector2(960 + 6 * 108, 540)));
        Wall(At(6, 0, 20));
        Equal(null, picker.Pick(PixelOf(ball)));
    }

    public void OnlySolidCollidersOnTheSightLayersHide()
    {
        AimcastTarget ball = Ball("ball", At(0, 0, 10));
        BoxCollider wall = Wall(At(0, 0, 5));
        Wall(At(0, 0, 12));
        Equal(null, picker.PickTouch(PixelOf(ball)));
        wall.isTrigger = true;
        Equal(ball.gameObject, picker.Pick(PixelOf(ball)));
        wall.isTrigger = false;
        wall.gameObject.layer = 2;
        Equal(ball.gameObject, picker.Pick(PixelOf(ball)));
    }

    public void WhatTheCameraDoesNotDrawIsNotPicked()
    {
        AimcastTarget ball = Ball("ball", At(0, 0, 10));
        ball.targetable = false;
        Equal(ball.gameObject, picker.Pick(PixelOf(ball)));
        ball.gameObject.layer = 31;
        Engine.Frames();
        picker.targetLayers = 1;
        Equal(null, picker.Pick(PixelOf(ball)));
        picker.targetLayers = 1 << 31;
        Equal(ball.gameObject, picker.Pick(PixelOf(ball)));
        camera.farClipPlane = 9;
        Equal(null, picker.Pick(PixelOf(ball)));
        camera.farClipPlane = 100;
        camera.cullingMask = 1;
        Equal(null, picker.Pick(PixelOf(ball)));
    }

    public void ItPrefersItsOwnCameraAndDoesWithoutOne()
    {
        GameObject behind = Ball("behind", At(0, 0, -10)).gameObject;
        var middle = new Vector2(960, 540);
        Camera own = picker.gameObject.AddComponent<Camera>();
        own.transform.rotation = Quaternion.Euler(0, 180, 0);
        Equal(behind, picker.Pick(middle));
        picker.viewCamera = camera;
        Equal(null, picker.Pick(middle));
        Object.DestroyImmediate(camera.gameObject);
        Equal(behind, picker.Pick(middle));
        Object.DestroyImmediate(own);
        Equal(null, picker.Pick(middle));
    }

    public void AHitboxInsideAMovementCapsuleIsPickedByItsLayer()
    {
        CharacterController capsule = Body<CharacterController>(At(0, 0, 10));
        SphereCollider head = Spawn("head", At(0, 0.5f, 0), capsule).AddComponent<SphereCollider>();
        (head.radius, head.gameObject.layer, capsule.gameObject.layer) = (0.2f, 7, 6);
        capsule.GetComponent<AimcastTarget>().useColliderLayers = true;
        True(picker.TryPick(PixelOf(head), 0, out AimcastPick pick) && pick.Collider == capsule);
        picker.targetLayers = ~(1 << 6);
        True(picker.TryPick(PixelOf(head), 0, out pick) && pick.Collider == head);
        Equal(null, picker.Pick(PixelOf(capsule)));
        head.gameObject.layer = 6;
        Engine.Frames();
        Equal(null, picker.Pick(PixelOf(head)));
    }

    public void CollidersKeepTheirOwnLayersOnlyWhileThatIsAskedFor()
    {
        AimcastTarget enemy = Spawn("enemy", At(0, 0, 10)).AddComponent<AimcastTarget>();
        Spawn("model", default, enemy).AddComponent<BoxCollider>();
        enemy.useColliderLayers = true;
        picker.targetLayers = 1;
        Equal(enemy.gameObject, picker.Pick(PixelOf(enemy)));
        enemy.gameObject.layer = 6;
        Engine.Frames();
        Equal(enemy.gameObject, picker.Pick(PixelOf(enemy)));
        enemy.useColliderLayers = false;
        Engine.Frames();
        Equal(null, picker.Pick(PixelOf(enemy)));
    }

    public void OnlyWhatIsDrawnAndInTheTargetsPhysicsSceneHides()
    {
        AimcastTarget ball = Ball("ball", At(0, 0, 10));
        GameObject roof = Wall(At(0, 0, 5)).gameObject;
        Scene level = SceneManager.CreateWithLocalPhysics();
        SceneManager.MoveGameObjectToScene(ball.gameObject, level);
        SceneManager.MoveGameObjectToScene(roof, level);
        roof.layer = 9;
        picker.seeThroughCulledLayers = true;
        Equal(null, picker.Pick(PixelOf(ball)));
        camera.cullingMask = ~(1 << 9);
        Equal(ball.gameObject, picker.Pick(PixelOf(ball)));
    }

    public void ABoxSelectsAnyNumberByTeamAndKeepsToTheViewport()
    {
        for (int i = 0; i < 100; i++) Ball("unit", At(i % 10 - 4.5f, i / 10 - 4.5f, 20)).team = 1 + i % 2;
        Ball("off screen", At(40, 0, 20));
        Wall(At(0, 0, 5));
        var selected = new List<AimcastTarget>();
        picker.SelectRect(new Vector2(9000, -50), new Vector2(0, 1080), selected);
        Equal(100, selected.Count);
        picker.SelectRect(new Vector2(970, 550), new Vector2(1920, 1080), selected, team: 1);
        Equal(10, selected.Count);
        picker.SelectRect(new Vector2(2000, 0), new Vector2(9000, 1080), selected);
        Equal(0, selected.Count);
    }
}
