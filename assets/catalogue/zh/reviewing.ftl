## Reviewing a class

review-damaged = 保存的复核记录在第 { $line } 行损坏；请修复这个文件，或把它移走后重新复核
review-too-new = 这个文件由较新版本的 cornmaze 保存
review-bad-share = { $student } 的得分比例不在 0 到 1 之间
review-work-changed = 教师复核之后作业又有改动，当时的决定是：{ $decision }
review-unused = 有 { $rulings } 条复核记录在本班找不到对应的学生，例如 { $first }

## Choosing a class's files

class-work = 或者单独批改下载的文件
class-download = 选择下载的文件…
class-download-tip = 从教学平台下载的压缩包（不必解压），或每名学生一行的问卷导出表
class-roster = 选择学生名单…
class-roster-tip = CSV 或 Excel 文件，用来核对姓名和学号，并列出未提交的学生
class-homework = 选择迷宫…
class-homework-tip = 全班共用的迷宫文件
class-without = 不使用 { $file }
class-points = 满分
class-points-name = 满分的分值
class-form-hint = 程序会被编译并运行。如果要批改填写的答案，请选择对应的迷宫。
pick-download = 选择下载的全班作业
pick-roster = 选择学生名单
pick-homework = 选择布置的迷宫
pick-gradebook = 选择从 Moodle 或 Canvas 下载的成绩册
pick-filled-gradebook = 保存填好的成绩册
pick-feedback = 选择存放学生反馈的文件夹
kind-xlsx = Excel 工作簿

## The table

review-back = 全部作业
review-students = 学生（{ $students }）
review-pairs = 相似程序（{ $pairs }）
review-waiting = 待处理（{ $waiting }）
review-grade-again = 重新批改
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

student-text = 文本
student-alike = 与 { $classmates } 的作业相似
decision-score = 手动改分
decision-score-tip = 输入分数即可替换自动评出的得分，修改会立即保存
decision-out-of = 满分 { $points }
decision-comment = 给学生的评语
decision-keep = 确认保留
decision-remove = 撤销我的决定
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
save-feedback = 学生反馈
save-feedback-tip = 为每名学生生成一个网页，其中不含其他同学的信息
save-report = 全班报告…
save-report-tip = 一个汇总全班情况的网页，仅供教师查看
save-after-grading = 批改完成后才能使用
save-among-work = 这里存放的是学生的作业，请选择该文件夹以外的位置
fill-title = 填写 { $file }
fill-column = 填入
fill-column-name = 把得分填入哪一列
fill-choose-column = 选择一列…
fill-new-column = 新建一列
fill-new-title = 新列的标题
fill-unscored = 还有 { $unscored } 份作业没有得分，不会填入，请先处理
fill-save = 保存副本…
class-empty-title = 作业
class-empty-text = 布置作业，添加全班提交的内容，然后批改。所有内容都保存在作业文件夹中。
review-work-now = 现在的结果是：{ $now }
review-owner-changed = 教师指定提交者之后，{ $label } 的内容又有改动
decided-score = 得分 { $score }（满分 { $points }）
decided-answers = 答案为 { $answers }
decided-file = 指定了计分的文件
decided-marks = 认可当时的批改结果
decided-late = 迟交
decided-on-time = 按时提交
decided-set-aside = 搁置
decided-comment = 评语“{ $comment }”
class-open = 打开作业…
class-recent = 最近的作业
class-use-document = 使用当前文档的迷宫
pick-homework-folder = 选择作业文件夹
pick-addition = 选择要添加的下载文件
pick-student-work = 选择这名学生的文件
pick-feedback-zip = 把反馈保存为 zip
earlier-title = { $name } 以前批改过
earlier-text = 同名的下载文件保存在 { $folder }。这次的文件属于那份作业吗？
earlier-start-anew = 不是，新建作业
earlier-add = 是，添加进去
dropped-download = 这是当前这份作业的提交内容吗？
dropped-add-to = 添加到“{ $title }”
dropped-on-its-own = 单独批改
dropped-on-row = 学生以前提交的内容仍会保留，可以随时改回。
dropped-for-student = { $student } 的作业
dropped-beside-rows = 请把学生的文件拖到这名学生所在的行。
review-pile = 纸质作业
review-rubric = 评分标准
review-add-download = 添加下载文件…
review-add-folder = 添加文件夹…
review-finish = 继续批改
review-no-work = 还没有添加下载的文件。
save-feedback-folder = 保存到文件夹…
save-feedback-zip = 保存为 zip（可上传到 Moodle）…
decision-discard = 按新提交的批改
decision-accept = 维持 { $score } 分
decision-set-aside = 不是学生的作业
decision-add-file = 添加文件…
decision-file = 计分文件
decision-file-tip = 选择哪个文件计分
decision-likeliest = 最新提交的内容
decision-version = 第 { $number } 版，来自 { $source }
queue-previous = 上一份
queue-next = 下一份
queue-empty = 没有待处理的作业。
queue-undo = 撤回
queue-no-score = 没有得分
pile-search = 学号或姓名的一部分
pile-progress = 共 { $total } 人，{ $done } 人已有得分
pile-hint = 输入学号的最后几位或姓名的一部分。然后按 Enter 表示全对，按 Tab 录入答错的数。
pile-no-one = 没有符合的学号或姓名。
pile-several = 有 { $students } 人符合。请继续输入，或用上下方向键选择。
counts-all-right = 全对
counts-save = 给 { $score } 分
counts-field = 第 { $maze } 题：{ $route }
counts-hint = 或录入与答案不同的数，未作答的输入 { $blank }。
counts-not-a-count = 第 { $maze } 题中为{ $route }录入的不是整数
scan-loading = 正在打开…
scan-picture = { $name }，宽 { $width }，高 { $height }
scan-turn-left = 向左旋转
scan-turn-right = 向右旋转
scan-zoom-in = 放大（也可用滚轮）
scan-zoom-out = 缩小
scan-fit = 显示整页
scan-launch = 用其他程序打开
scan-previous-page = 上一页
scan-next-page = 下一页
scan-not-shown = 这个文件无法在这里显示；可用上方最后一个按钮在其他程序中打开
scan-bad-pdf = 这个 PDF 已损坏或需要密码
settings-homework = 作业
settings-apply = 保存修改
settings-open-folder = 打开作业文件夹
settings-next = 布置下一次作业…
settings-handed-in = 已添加的提交
settings-no-batches = 还没有添加任何内容。
settings-batches-hint = 误加的内容可以取消勾选，其副本仍留在文件夹中。
settings-download = { $name }，添加于 { $time }
settings-files-for = { $student } 的 { $name }，添加于 { $time }
settings-roster = 学生名单
settings-follow = 更新名单…
settings-member-tip = 学生退课后请取消勾选
settings-new-number = 新学生的学号
settings-new-name = 新学生的姓名
settings-add-student = 添加学生
settings-programs = 程序
settings-time-limit = 自定时间限制
settings-time-limit-tip = 否则 C、C++ 和 Rust 每次运行限 1 秒，其他语言限 3 秒
settings-time-limit-name = 每次运行的 CPU 时间
settings-memory = 内存
