## Reviewing a class

review-damaged = 保存的复核记录在第 { $line } 行损坏；请修复这个文件，或把它移走后重新复核
review-too-new = 这份复核记录是更新版本的 cornmaze 保存的
review-bad-share = { $student } 的得分比例不在 0 到 1 之间
review-work-changed = 你改分或写评语之后，这份作业又有改动
review-unused = 有 { $rulings } 条复核记录在本班找不到对应的学生，例如 { $first }
