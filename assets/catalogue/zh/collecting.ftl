## Collecting a class

collect-stage = 正在整理提交的作业
collect-layout-moodle = 已识别为 Moodle 下载的作业
collect-layout-canvas = 已识别为 Canvas 下载的作业
collect-layout-blackboard = 已识别为 Blackboard 下载的作业
collect-layout-chaoxing = 已识别为超星学习通（Chaoxing）导出的作业
collect-layout-classroom = 已识别为 GitHub Classroom 的仓库
collect-layout-gradescope = 已识别为 Gradescope 导出的作业
collect-layout-form = 已识别为问卷导出的表格，每个学生一行
collect-layout-plain = 已按每个学生一个文件或文件夹读取
collect-not-a-class = 全班作业应是文件夹、zip 或 7z 压缩包，或问卷导出的 CSV、xlsx 表格
collect-not-a-form = 找不到问卷的表头：需要“学号”或“姓名”列，以及“第1题左手”这样的答案列

## What cannot be opened

collect-password = 需要密码才能打开
collect-damaged = 压缩包已损坏或不完整
collect-unknown-packing = cornmaze 不支持它的压缩方式，请手动解压
collect-other-archive = 只能打开 zip 和 7z 压缩包，请手动解压
collect-too-large = 解压后会超过 { $mebibytes } MiB 的上限
collect-too-many-files = 文件数超过 { $most } 个的上限
collect-too-deep = 压缩包嵌套超过 { $most } 层的上限
collect-bad-metadata = 第 { $line } 行不是有效的 YAML

## Notes on a hand-in

collect-graded-without = 打不开的部分没有参与评测（{ $cause }）
collect-links = 已忽略符号链接：{ $files }
collect-code-taken = 代码取自 { $file }
collect-latest-attempt = 以最后一次提交为准（{ $time }）
collect-latest-row = 共填写 { $rows } 次，以最后一次（第 { $row } 行）为准
collect-maybe-present = 有一份待复核的作业可能是这名学生的

## Whose work it is

collect-not-on-roster = 名单中没有这个姓名或学号
collect-anonymous = 这是匿名提交；请去掉名单后重新批改，或改用 Moodle 的评分表作为名单
collect-perhaps = 请确认这是谁的作业，可能是：{ $students }
collect-conflict = 学号对应 { $numbered }，姓名却对应 { $named }
collect-other-number = 姓名对应 { $student }，学号却是 { $id }
collect-rivals = { $labels } 都对应 { $student }，请选定以哪一份为准
collect-no-submitter = { $file } 没有记录这是谁的作业
collect-row-nameless = 第 { $row } 行没有姓名或学号
collect-too-much-text = 文字超过 { $mebibytes } MiB 的上限
collect-file-too-large = 文件超过 { $mebibytes } MiB 的上限
collect-layout-brightspace = 已识别为 Brightspace 下载的作业
collect-only-earlier = { $file } 只出现在较早的提交中，没有评测
collect-too-many-students = 学生人数超过 { $most } 人的上限
form-heading = “{ $heading }”
form-count = { $heading }（{ $count }）
form-student-in = 学生信息取自{ $columns }
form-time-in = 时间取自{ $columns }
form-maze-in = 第 { $maze } 题取自{ $columns }
form-work-in = 代码或答案取自{ $columns }
form-unused = { $columns }不计入答案
form-cell-unused = 第 { $row } 行{ $column }列的内容没有计分
sheet-left-out = 工作表“{ $sheet }”没有所需的表头，已略过
collect-other-name = 编号对应 { $student }，姓名却是 { $name }
collect-row-gone = 这些文件所属的那一行已不在本班
collect-added-by-teacher = 教师添加了 { $files }
collect-version-again = { $download } 中又出现了较早的版本，学生可能改回了该版本
collect-version-older = { $download } 中是较早提交的作业，没有评测
