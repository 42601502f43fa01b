## Suspect lines

evidence-edit = 试改验证
evidence-sanitizer = 运行时检查
evidence-trace = 异常堆栈
evidence-warning = 源码检查
stage-suspects = 正在查找出错的行
stage-edits = 正在尝试小改动
edit-mends = 对这一行稍作修改，程序就能通过
edit-mends-together = 对这一行和另外 { $count } 行（第 { $lines } 行）稍作修改，程序就能通过
sanitizer-index = 下标 { $index } 超出了数组范围
sanitizer-outside-array = 这里的读写超出了数组范围
sanitizer-no-such-element = 这里访问了容器中不存在的元素
sanitizer-wild-address = 这里访问了不属于程序的内存
sanitizer-too-deep = 这里的调用层数太深，导致栈溢出
sanitizer-too-large = 数值太大，超出了类型的范围
sanitizer-other = 检查报告：{ $finding }
trace-stops-here = 程序在这里出错：{ $error }
trace-called-from-here = 出错的代码是从这一行调用的
suspect-compile-error = 编译器在这里报错：{ $error }
suspect-opens-a-file = 这里打开了 { $file }，但评测只使用标准输入和输出
warning-assignment = 这个条件用 `=` 赋值；比较应写 `==`
warning-grouping = 没有括号，这些运算符的结合顺序可能与本意不同
warning-else = 没有花括号时，`else` 属于最近的 `if`
warning-format = 格式串与参数不符：{ $said }
warning-no-return = 这个函数可能没有返回值就结束
warning-unset = 变量在赋值之前就被使用
warning-empty-body = 这里的分号使语句体为空
warning-no-effect = 这里算出的值没有被使用
warning-outside-array = 这里的下标会超出数组范围
warning-order = 变量在同一个表达式中既被修改又被使用，先后顺序不确定
