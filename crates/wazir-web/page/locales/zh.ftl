other-language = English

## The lessons

learn-play = 去玩谜题
lesson-path = 路径之谜
lesson-knights = 骑士精神
lesson-turns = 转弯路线
lesson-judges = 提交之前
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
