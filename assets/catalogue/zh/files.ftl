## Why a file is refused

read-at-line = 第 { $line } 行：{ $cause }
read-at-column = 第 { $line } 行第 { $column } 列：{ $cause }
read-too-large = 文件超过了 256 MiB 的上限
read-empty = 文件是空的
read-pdf = 这是 PDF 或 RTF 文档；请另存为纯文本
read-not-text = 这不是文本文件，或者编码无法识别
read-damaged-text = 文本不是有效的 { $encoding } 编码
read-no-maze = 没有找到迷宫；迷宫由若干行 # . S E 组成
read-answers = 这些内容像是答案，而不是迷宫
read-one-line = 这些格子全在一行，而且前面没有给出尺寸
read-too-many-rows = 迷宫 { $maze } 超过了 { $limit } 行的上限
read-too-many-columns = 这一行超过了 { $limit } 格的上限
read-too-many-numbers = 迷宫 { $maze } 前面的数字太多，或者某个尺寸后面没有迷宫；应先写迷宫个数，再写“宽 高”
read-fewer-mazes = 迷宫数量不足：这一行写的是 { $promised } 个，但文件里只有 { $found } 个
read-more-mazes = 迷宫数量过多：这一行写的是 { $promised } 个，但文件里有 { $found } 个
read-size-without-rows = 文件不完整：这个尺寸后面没有迷宫
read-unknown-square-in-maze = 迷宫 { $maze } 中有无法识别的字符 { $found }；只能使用 # . S E
read-height-first = 迷宫 { $maze } 把高写在了宽的前面；应先宽后高，写成“{ $width } { $height }”
read-row-missing = 缺少行：迷宫 { $maze } 的高是 { $height }，但只有 { $rows } 行
read-row-extra = 行数过多：迷宫 { $maze } 的高是 { $height }，但有 { $rows } 行
read-row-short = 迷宫 { $maze } 的第 { $row } 行太短：只有 { $squares } 格，而迷宫的宽是 { $width }
read-row-long = 迷宫 { $maze } 的第 { $row } 行太长：有 { $squares } 格，而迷宫的宽是 { $width }
read-rows-misaligned = 迷宫 { $maze } 的各行没有对齐
read-row-unlike-first = 这一行有 { $squares } 格，但第一行有 { $width } 格
read-wrong-size = 给出的尺寸是 { $stated }，但迷宫实际是 { $found }
read-wrong-map-size = 文件头写的是 { $stated }，但地图实际是 { $found }
read-picture-damaged = 图片已损坏、不完整，或格式少见；请打开后另存为 PNG
read-decoder-failed = 无法读取图片：文件已损坏
read-picture-too-large = { $width }x{ $height } 像素超过了一亿像素的上限
read-ron-syntax = RON 语法有误（解析器信息：{ $detail }）
read-ron-cut-short = 文件不完整：括号还没闭合就结束了
read-ron-no-mazes = 文件里没有迷宫
read-ron-version-zero = 不存在版本 0；请写 `version: 1`
read-ron-newer = 文件是版本 { $version }，而当前的 cornmaze 只能读取版本 { $known }；请升级 cornmaze
read-ron-field-missing = 缺少 `{ $field }`；文件应以 `(version: 1, mazes: [` 开头
read-ron-seconds = 时间限制必须在 1 到 { $most } 秒之间
read-ron-locks = 迷宫 { $maze } 的锁定格子超出了迷宫；每项应写作（行，起始列，结束列），从 1 数起
read-ron-no-rows = 迷宫 { $maze } 缺少 `rows`
write-too-large = 文件会超过 256 MiB 的上限，保存后将无法再打开

## How a file was read

note-judge-text = 已读取，但格式不规范：{ $quirks }
note-gaps-became-doors = 边界上的两个缺口被当作 S 和 E
note-no-doors = 没有 S 和 E，边界缺口也不是恰好两个；已打开，请手动放置 S 和 E
note-stray-text = 忽略了其他文字，例如第 { $line } 行的“{ $text }”
note-unknown-fields = 读取时忽略了未知字段 { $fields }
quirk-byte-order-mark = 字节顺序标记（BOM）
quirk-encoding = { $name } 编码
quirk-crlf = Windows 换行符
quirk-line-ends = 少见的换行符
quirk-invisible = 不可见字符
quirk-ellipsis = 代替三个点的省略号
quirk-full-width = 全角字符
quirk-spaces = 特殊空格
quirk-no-final-newline = 末尾缺少换行
quirk-blank-lines = 空行
quirk-indentation = 缩进
quirk-trailing-blanks = 行末空格
quirk-numbers = 写法不规范的数字
quirk-lost-line-breaks = 丢失换行的行
quirk-title = 标题
quirk-other-text = 迷宫以外的文字
quirk-no-sizes = 没写尺寸的迷宫
quirk-joined-files = 拼接在一起的多个文件
quirk-no-count = 缺少数据组数
quirk-spaced-squares = 格子之间的空格
quirk-spaced-and-blank-floor = 用作分隔和空地的空格
quirk-blank-floor = 表示空地的空格
quirk-lower-case = 小写的 s、e
loss-title = 标题
loss-names = 迷宫的名称
loss-notes = 备注
loss-locks = 图案的锁定格子
loss-judge-settings = 评测系统用的题目名称、背景和时间限制
loss-comments = 注释
loss-unknown-fields = 未知字段 { $fields }
loss-stray-text = 其他文字（例如第 { $line } 行的“{ $text }”）

## Files and folders

system-error =
    { $kind ->
        [NotFound] 文件或文件夹不存在
        [PermissionDenied] 没有权限
        [StorageFull] 磁盘已满
        [QuotaExceeded] 超出磁盘配额
        [ReadOnlyFilesystem] 磁盘是只读的
        [FileTooLarge] 文件太大
        [NotADirectory] 这不是文件夹
        [IsADirectory] 这是文件夹
        [InvalidFilename] 文件名无效
        [OutOfMemory] 内存不足
       *[other] 系统错误：{ $text }
    }
standard-input = 标准输入
cannot-read = 无法读取 { $file }：{ $cause }
cannot-write = 无法写入 { $file }：{ $cause }
disk-is-folder = 这是文件夹，不是文件
disk-folder-has-name = 已有同名的文件夹
disk-file-has-name = 已有同名的文件
disk-not-ordinary = 这不是普通文件
disk-read-only = 文件是只读的
disk-no-folder = 它所在的文件夹不存在
disk-folder-occupied = 文件夹不是空的；加上 --force 会替换它及其中的全部内容
disk-would-remove = 替换它会删除 { $file }；请指定一个新文件夹
disk-interrupted = 导出被中断，没有改动任何文件
wrote-file = 已写入 { $path }
wrote-over-file = 已写入 { $path }，替换了原有的文件
wrote-files =
    已把 { $files } 个文件写入 { $folder }{ $replaced ->
        [0] {""}
       *[other] ，其中 { $replaced } 个替换了原有的文件
    }
wrote-folder = 已把 { $files } 个文件写入 { $path }
wrote-over-folder = 已把 { $files } 个文件写入 { $path }，替换了该文件夹原有的全部内容
removed-file = 已删除 { $path }
disk-old-folder-moved = { $cause }；原文件夹现在位于 { $folder }
text-guessed = { $encoding } 编码是推测的；如果文字显示不对，请另选编码（--encoding）
text-unknown-encoding = 请给出编码名称，例如 gbk、big5、shift_jis、windows-1251 或 windows-1252
note-judge-settings-left = 其中评测系统用的题目名称、背景和时间限制没有采用，因为前面的文件已有这些设置
note-ron = 按 RON 格式读取
text-damaged = 第 { $line } 行不是有效的 { $encoding } 编码
read-svg-damaged = SVG 第 { $line } 行的语法有误
ron-expected = 此处应为 { $symbol }
ron-expected-quotes = 此处应为用双引号括起的文字
ron-expected-number = 此处应为大小合理的整数
ron-field-missing = 缺少字段 { $field }
ron-field-repeated = 字段 { $field } 重复了
ron-too-deep = 括号嵌套过深
ron-unexpected = 此处的内容不合要求
read-picture-too-costly = 读取这张图片所需的内存超出上限；请打开后另存为 PNG
