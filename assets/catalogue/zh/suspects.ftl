## Suspect lines

evidence-edit = 试改验证
evidence-sanitizer = 运行时检查
evidence-trace = 异常堆栈
evidence-warning = 警告
