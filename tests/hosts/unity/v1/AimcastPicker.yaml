MonoBehaviour:
  viewCamera: {fileID: 0}
  targetLayers:
    serializedVersion: 2
    m_Bits: 64
  sightLayers:
    serializedVersion: 2
    m_Bits: 513
  touchRadius: 6
