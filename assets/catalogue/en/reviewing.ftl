## Reviewing a class

