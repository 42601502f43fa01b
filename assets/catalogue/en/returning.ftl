## Returning grades

