## Grading a class

verdict-missing = Missing
