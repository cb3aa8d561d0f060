other-language = English

## The lessons

learn-play = 去玩谜题
lesson-path = 路径之谜
lesson-knights = 骑士精神
lesson-turns = 转弯路线
lesson-judges = 提交之前
lesson-test = 在线对拍
lesson-not-loaded = 题解没有加载出来，请检查网络后刷新。
lesson-try = 用这组数据演示
lesson-copy = 复制
lesson-copied = 已复制
lesson-selected = 已选中，请手动复制

## The stepper

stepper-input = 输入数据（可以修改，或粘贴自己的）
stepper-case = 第几组
stepper-restart = 重来
stepper-back = 上一步
stepper-play = 播放
stepper-pause = 暂停
stepper-step = 下一步
stepper-end = 跑完
stepper-speed = 每秒 { $speed } 步
stepper-stopped = 搜了 { $positions } 个结点还没结束，先停在这里。多开几个剪枝，或者换一组小数据吧。
stepper-failed = 演示没有加载出来，请检查网络后刷新。
stepper-bad-path = 请依次输入 N、各列的 N 个数、各行的 N 个数。N 不超过 30，每个数不超过 N。
stepper-bad-knights = 请输入 5 行，每行 5 个字符，共 12 个 0、12 个 1 和 1 个 *。
stepper-bad-turns = 请输入边长 N，范围是 2 到 512。

switch-counts = 剪枝 1：不进余量为 0 的行列
switch-walls = 剪枝 2：行列必须依次用完
switch-bound = 剪枝 1：估价函数
switch-no-take-back = 剪枝 2：不走回头路
switch-parity = 剪枝 3：奇偶性
switch-count-empty = 故意写错：估价不减一
switch-caps = 偶数长的臂用 CAP 收尾

saving-counting = 统计中……
saving-exact = 少搜 { $saved } 个结点：从 { $without } 降到 { $with }
saving-over = 少搜 { $saved } 个以上的结点，只剩 { $with } 个
saving-unknown = 加不加都超过 { $with } 个结点

figure-positions = 结点数
figure-length = 路径长度
figure-left = 剩余箭数
figure-made = 已走
figure-estimate = 估价
figure-depth = 深度上限
figure-layer = 本层边长
figure-turns = 已转弯
figure-needed = 要求

path-start = 从 0 号格出发，起点所在的行和列也要各减一。
path-enter = 走进 { $cell } 号格，行、列余量各减一。
path-used-up = 剪枝 1：{ $cell } 号格所在的{ $line ->
    [row] 行
   *[column] 列
}余量为 0，不能进。
path-wall = 剪枝 2：走进 { $cell } 号格会用完这一{ $line ->
    [row] 行，可上面还有行
   *[column] 列，可左边还有列
}没用完，不能进。
path-back = { $cell } 号格无路可走，回溯并恢复现场。
path-false-exit = 到了终点，但余量不全为 0，回溯。
path-found = 到达终点，余量全为 0：{ $route }
path-no-route = 全部搜完了，这组数据无解。

knights-start = 框出的格子与目标不同。深度上限从 0 开始。
knights-deepen = 深度上限设为 { $depth }，从初始状态重新搜。
knights-wrong-parity = 剪枝 3：走 { $depth } 步后空格与中心不同色，跳过这一轮。
knights-jump = 跳一步。已走 { $made } + 估价 { $estimate } ≤ 上限 { $depth }，继续。
knights-too-far = { $estimate ->
    [0] 已经走满 { $depth } 步，还不是目标状态。
   *[other] 剪枝 1：已走 { $made } + 估价 { $estimate } > 上限 { $depth }，剪掉。
}
knights-take-back = 剪枝 2：这一步是回头路，跳过。
knights-back = 回溯，试下一种跳法。
knights-found = 在深度上限为 { $depth } 时搜到了目标，输出 { $depth }。
knights-found-late = 程序输出深度上限 { $depth }，可实际只走了 { $made } 步：估价偏大了。
knights-over-limit = 15 步以内无解，输出 -1。

turns-start = 一头从 1 往上填，另一头从 { $last } 往下填。圆圈标出不转弯的格子。
turns-outer = { $end ->
   *[head] 正着填的一头
    [tail] 倒着填的一头
}沿外道走锯齿（OUTER）：{ $numbers }。
turns-inner = { $end ->
   *[head] 正着填的一头
    [tail] 倒着填的一头
}沿内道走锯齿（INNER）：{ $numbers }。
turns-cap = { $end ->
   *[head] 正着填的一头
    [tail] 倒着填的一头
}用 CAP 换到内道：{ $numbers }。
turns-done = 两头接上了，共转弯 { $turns } 次。
turns-broken = 路线断了：虚线两端的数是连续的，格子却不相邻。
turns-window = 图中只画出当前位置附近的格子。

## Test my program

test-intro = 找出能卡掉你程序的最小数据。编译和运行都在浏览器里完成，代码不会上传。
test-task = 题目
task-none = 请选择…
task-path = 路径之谜（洛谷 P8642）
task-knights = 骑士精神（洛谷 P2324）
task-uva = 骑士（UVa 10422）
task-turns = 转弯路线（ZOJ 3823）
test-language = 语言
language-cpp = C++
language-c = C
language-python = Python 3
language-other = Java 或其他
test-source = 把代码粘贴到这里
test-open = 打开文件
test-start = 开始对拍
test-stop = 停止
test-unsaved = 未保存：浏览器的存储已满或被禁用，刷新后改动会丢失。
test-preparing = 准备中…
test-downloading = 正在下载编译器（只需一次）：{ $done } / { $all } MB
test-compiling = 编译中…
test-running = 第 { $runs } 次运行：{ $phase }…
test-heading = { $heading }：
test-not-tested = 未能评测
test-no-task = 请先选择题目。
test-empty = 请先粘贴代码，或打开源文件。
test-not-source = 这不是源代码。请打开 .c、.cpp 或 .py 文件。
test-not-loaded = 下载失败，请检查网络后重试。（{ $reason }）
test-broken = 浏览器没能运行编译器或程序，可能是版本太旧或内存不足。（{ $reason }）
test-exceptions = 程序抛出了异常，而浏览器里的 C++ 无法捕获异常。请去掉 `throw`，或选择“Java 或其他”，自己运行程序。
test-compile-error = 编译错误
test-error-line = 第 { $line } 行：{ $error }
test-compiler-says = 编译信息
test-mistake = 可能的错误
test-lesson = 查看题解
test-case = 第 { $number } 组
test-yours = 你的答案
test-right = 正确答案
test-tally = 通过了 { $tests } 个测试点，最慢的用时 { $slowest } 秒（这里的时限是 { $limit } 秒）。
test-doubt = 评测机上可能不同
doubt-slow-here = { $language ->
    [python] Python 在浏览器里较慢，所以时限从 { $judgesLimit } 秒放宽到了 { $limit } 秒。
   *[other] 浏览器比评测机略慢，设备繁忙或性能较弱时会慢得多。
}如果只是超时一点点，交上去也许能过。建议用这组数据在本机测一下用时。
doubt-near-limit = 最慢的测试点在这里用了 { $slowest } 秒，而评测机的时限是 { $judgesLimit } 秒。会不会被卡常，凭浏览器的速度无法确定。
doubt-stack = 递归在浏览器里爆栈了。浏览器的栈只够几千层，评测机的大得多。如果本来就要递归这么深，请选择“Java 或其他”，自己运行程序。
doubt-long = 这里的 `long` 和 Windows 上一样是 32 位，而多数评测机上是 64 位。需要 64 位请写 `long long`。
doubt-void-main = 这里把 `void main` 当作 `int main` 运行了，评测机上可能 CE 或 RE。请写 `int main`。

## Testing by hand

hand-intro = 网页无法运行这种语言，请手动对拍：把每组输入交给你的程序，再把输出粘贴回来。
hand-input = 输入 { $number } / { $all }
hand-output = 程序的输出（不要带其他内容）
hand-check = 检查
hand-right = 答案正确
hand-next = 输入 { $number } 已通过，下一组在上方。
hand-done = 全部通过。不过这几组数据测不出超时，也不含大数据。
