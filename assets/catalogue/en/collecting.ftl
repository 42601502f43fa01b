## Collecting a class

