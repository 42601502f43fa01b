## Setting homework

