## Reviewing a class

review-damaged = 保存的复核记录在第 { $line } 行损坏；请修复这个文件，或把它移走后重新复核
review-too-new = 这份复核记录是更新版本的 cornmaze 保存的
review-bad-share = { $student } 的得分比例不在 0 到 1 之间
review-work-changed = 你改分或写评语之后，这份作业又有改动
review-unused = 有 { $rulings } 条复核记录在本班找不到对应的学生，例如 { $first }

## Choosing a class's files

class-work = 全班的作业
class-download = 选择下载的文件…
class-download-tip = 从教学平台下载的压缩包（不必解压），或每名学生一行的问卷导出表
class-optional = 可选
class-roster = 选择学生名单…
class-roster-tip = CSV 或 Excel 文件，用来核对姓名和学号，并列出未提交的学生
class-homework = 选择布置的题目…
class-homework-tip = 布置作业时生成的 assignment.ron（每人一套题），或全班共用的迷宫文件
class-without = 不使用 { $file }
class-points = 满分
class-points-name = 满分的分值
class-form-hint = 程序会被编译并运行。如果要批改填写的答案，请选择布置的题目，或把“迷宫”选为当前文档。
pick-download = 选择下载的全班作业
pick-roster = 选择学生名单
pick-homework = 选择布置的题目
pick-gradebook = 选择从 Moodle 或 Canvas 下载的成绩册
pick-filled-gradebook = 保存填好的成绩册
pick-feedback = 选择存放学生反馈的文件夹
kind-xlsx = Excel 工作簿

## The table

review-show = 查看成绩
review-back = 文件和设置
review-students = 学生（{ $students }）
review-pairs = 相似程序（{ $pairs }）
review-waiting = { $waiting } 份待处理
review-grade-again = 重新评测
table-number = 学号
table-score = 得分
table-flags = 标记
table-search = 搜索学生或错误
table-filter = 列出哪些学生
table-group = 按错误类型分组
table-counted = { $title }（{ $count }）
table-no-one = 没有符合条件的学生。
filter-everyone = 全部
filter-to-check = 待处理
filter-failed = 未通过
filter-late = 迟交
filter-alike = 与同学相似
filter-overridden = 已改分或有评语

## One student

student-late = 迟交。得分没有因此扣减。
student-alike = 与 { $classmates } 的作业相似
decision-score = 手动改分
decision-score-tip = 输入分数即可替换自动评出的得分，修改会立即保存
decision-out-of = 满分 { $points }
decision-comment = 给学生的评语
decision-keep = 确认保留
decision-remove = 撤销改分和评语
decision-bad-score = 得分应为 0 到 { $points } 之间的数；改正之前仍按自动评出的得分计
decision-owner = 提交者
decision-owner-tip = 指定这是谁的作业
decision-choose-student = 选择学生…
decision-search = 搜索学号或姓名
decision-unmatch = 恢复自动匹配


## Alike pairs

pairs-none = 没有发现明显相似的程序。
pairs-caution = 相同的代码行已标出，比较时不计变量名、注释和排版。相似不等于抄袭，也不影响得分。
pairs-item = { $percent }%：{ $first } 与 { $second }

## Saving

save-table = 保存成绩表…
save-table-tip = Excel 工作簿；文件名以 .csv 结尾则保存为 CSV
save-gradebook = 填写成绩册…
save-gradebook-tip = 把得分填入 Moodle 评分表或 Canvas 成绩册的副本
save-feedback = 学生反馈…
save-feedback-tip = 为每名学生生成一个网页，其中不含其他同学的信息
save-report = 全班报告…
save-report-tip = 一个汇总全班情况的网页，仅供教师查看
save-after-grading = 请等待评测结束，或先停止评测
save-among-work = 这里存放的是学生的作业，请选择该文件夹以外的位置
fill-title = 填写 { $file }
fill-column = 填入
fill-column-name = 把得分填入哪一列
fill-choose-column = 选择一列…
fill-new-column = 新建一列
fill-new-title = 新列的标题
fill-unscored = 还有 { $unscored } 份作业没有得分，不会填入，请先处理
fill-save = 保存副本…
class-empty-title = 批改全班作业
class-empty-text = 批改每个人的程序或答案，生成成绩表和每位学生的反馈。请选择全班作业的压缩包或文件夹
class-no-work-yet = 还没有布置作业？
