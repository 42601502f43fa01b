## Grading a class

verdict-missing = 未提交
