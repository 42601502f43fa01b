## Grading a class

verdict-missing = 未提交
stage-explained = 分数已出，正在分析原因（{ $done } / { $total }）
summary-fixed-output = 无论输入什么迷宫，程序都输出同样的答案
summary-no-own-mazes = 布置的作业中没有这名学生的题目
summary-nothing-handed-in = 没有提交作业
caution-fits-classmate = { $total } 道题中有 { $fitting } 道的答案与 { $classmate } 的题目相符
