## Grading a class

verdict-missing = 未提交
stage-explained = 分数已出，正在分析原因（{ $done } / { $total }）
summary-no-own-mazes = 布置的作业中没有这名学生的题目
summary-nothing-handed-in = 没有提交作业
caution-fits-classmate = { $total } 道题中有 { $fitting } 道的答案与 { $classmate } 的题目相符
unread-picture = { $file } 是图片，没有读取
unread-pdf = { $file } 是 PDF，没有读取
unread-document = { $file } 是不支持的文档格式，没有读取
unread-language = { $file } 是 { $language } 程序，cornmaze 不支持这种语言
unread-file = { $file } 无法读取（{ $cause }）
loose-ends = { $things }。若不考虑这些，得分率为 { $percent }%（{ $result }）
loose-untried = 另有 { $programs } 个程序没有评测
loose-source = { $file } 没有和程序一起编译
loose-code-in-text = 代码是从 { $file } 的文字中提取的，可能不完整
loose-program = { $file } 是程序，没有运行
loose-sheet = { $file } 中也有答案（{ $score }）
loose-pictures-in = { $file } 中的图片没有读取
loose-other-file = { $file } 没有计分，但其中有被扣分项的正确答案
loose-lines =
    { $count ->
       *[other] 第 { $lines } 行写有正确答案，但没有被识别为作答
    }
loose-misplaced = 按第 { $maze } 题批改的答案，恰好是第 { $other } 题的正确答案
wrong-key = { $sheets } 份答案与这些迷宫几乎都对不上，因此都没有给分；很可能选成了其他周的题目
unread-past-limit = 它前面的文件已有超过 { $mebibytes } MiB 的文字
loose-look = 请查看：{ $things }
marks-damaged = { $file } 已损坏，因此重新批改
student-has-left = 这名学生已退课
