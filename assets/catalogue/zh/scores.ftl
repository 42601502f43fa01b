summary-only-known-mazes = 程序通过了布置的迷宫，但换成其他迷宫就不能算出全部三个数
score-unseen = 程序的得分取决于它在 { $mazes } 个不公开的迷宫上算出的数。
score-count = { $count }：{ $total } 题中答对 { $right } 题，得 { $points } 分
score-count-off = { $count }：{ $total } 题中有 { $right } 题都相差 { $by }，按三分之二计，得 { $points } 分
score-slip = 输入或输出的格式不符合评测要求，扣十分之一，即 { $points } 分
score-not-accepted = 未通过的作业最多得满分的 95%，扣 { $points } 分
summary-fails-on-hidden-mazes = 程序没有通过老师的迷宫，这些迷宫不公开
