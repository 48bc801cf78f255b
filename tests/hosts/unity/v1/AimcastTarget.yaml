MonoBehaviour:
  targetable: 1
  priority: 2
  includeTriggers: 1
  lockPoints: []
