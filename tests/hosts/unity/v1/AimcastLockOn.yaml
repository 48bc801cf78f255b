MonoBehaviour:
  viewCamera: {fileID: 0}
  pawn: {fileID: 0}
  pivot: {fileID: 0}
  targetLayers:
    serializedVersion: 2
    m_Bits: 64
  sightLayers:
    serializedVersion: 2
    m_Bits: 513
  showPreview: 0
  drawMarker: 0
  markerColor: {r: 1, g: 0.5, b: 0, a: 1}
  rules:
    gather: 1
    rank: 2
    minDistance: 0.5
    captureDistance: 14
    breakDistance: 17
    coneAngle: 33
    sweepRadius: 1.5
    distanceWeight: 0.25
    priorityWeight: 7
    stickiness: 3
    graceTime: 0.75
    switchThreshold: 0.5
    flickAngle: 11
    switchAngle: 48
    switchDelay: 0.125
    recenterTime: 0.375
    allowOffScreen: 1
    allowBehind: 0
    nextWhenGone: 1
    nextWhenLost: 0
  steering:
    anchor: {x: 0.25, y: -0.125}
    bodyRadius: 0.625
    halfLife: 0.0625
    maxSpeed: 400
    maxLookUp: 41
    maxLookDown: 52
    restLookDown: 13
    deadZone: 0.4375
  assist:
    maxDistance: 45
    innerZone: 0.015625
    outerZone: 0.09375
    slowdown: 0.3125
    pull: 5
    maxPullSpeed: 0.1875
