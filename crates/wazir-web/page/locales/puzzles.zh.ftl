## The puzzles' page, apart from the fixed text of index.html

name-path = 路径之谜
name-knights = 骑士精神
name-turns = 转弯路线
name-map = 地图
sentence = { $clause }。
draft = 草稿
solved = 已完成
pan-by-touch = 用两根手指拖动棋盘。
pan-by-wheel = 滚动即可移动棋盘。

job-generate = 正在出题
job-solve = 正在求解
job-hint = 正在找提示
job-check = 正在检查
job-count = 正在计算步数
job-tour = 正在寻找路线
job-time = { $label }…… { $seconds } 秒
job-time-and-steps = { job-time }，{ $steps } 步
job-cancelled = 已取消。
job-crashed = 搜索失败，可能是内存不足：{ $why }
job-not-loaded = 求解器没有加载出来，请刷新页面

game-kept = 之前的一局已保存在“存档”里。
game-played-before = 这道题你以前玩过，现在是新的一局。
game-resume = 继续上一局
game-resumed = 这是你上次的进度。点“重来”可以从头开始。
game-followed = 这一局在另一个窗口里有了新进度。
game-forked = 另一个窗口里这一局的走法不同，两份进度都保存在“存档”里。
game-damaged = 有一个存档无法读取，其余的都在“存档”里。
game-not-saved = 进度没有保存：浏览器的存储已满或被禁用。请删掉一些存档，或者用“分享”生成带进度的链接。
game-unreadable = 无法读取的存档
game-current = 当前
game-delete = 删除
game-restore = 恢复

link-refused = 无法打开这个链接：{ $why }。
link-other-version = 它的版本是 { $its }，而本页只能读取版本 { $ours }
link-damaged = 它已损坏或不完整，请重新要一份
link-copied = 已复制。
link-copy-by-hand = 链接已选中，请手动复制。
paste-too-long = 本页最多读取一百万个字符
paste-several = 文本里有 { $cases } 道题，这是第一道。

tracks-how-to-play = 拖动铺出一条从 A 到 B 的轨道。数字表示这一行（列）有几格轨道。
tracks-how-to-enter = 先填数字，再选一段轨道，点它所在的格子。伸出棋盘的轨道就是端点。
tracks-solved = 完成！线路通车了。
tracks-marks = { $count } 个标记
tracks-solutions = { $routes ->
    [0] 无解
    [1] 唯一解
   *[other] { $routes } 个解
}
tracks-at-least = 至少 { $routes } 个解
tracks-not-counted = 解的个数未知
tracks-grade = 唯一解，{ $difficulty ->
    [easy] 简单
    [tricky] 中等
    [hard] 困难
    [expert] 专家
   *[guess] 需要猜测
}
tracks-no-solution = 无解：{ $why }。
tracks-likely-slips = 无解。{ $slips }
tracks-several = 这道题有{ $solutions }。如果本该是唯一解，那就是漏了轨道或数字。
tracks-edit = 去修改
tracks-step-by-step = 逐步推导
tracks-hint-again = 再点一次“提示”看更多。
tracks-hint-to-play = 再点一次“提示”就替你走这一步。
tracks-hint-to-remove = 再点一次“提示”就擦掉它们。
tracks-count = { $line }：{ $count }
tracks-no-count = 没有数字
tracks-count-tip = 数目够了之后，点这里划掉这一行（列）的其余格子
tracks-cell = { $name }：{ $content }
tracks-mark = { $mark ->
    [track] 有轨道
    [empty] 空格
   *[unknown] 未标记
}
tracks-links = 轨道通向{ $sides }
tracks-and = 和
tracks-end = ，是端点
tracks-tally = ；{ $line }已有 { $laid } 格，需要 { $count } 格

swap-how-to-play = 点击或拖动带圈的骑士，让它跳进空格。
swap-how-to-choose = 再点一个带圈的格子。
swap-how-to-enter = 先选棋子，再点要放的格子。
swap-goal-draft = 目标
swap-goal = 目标
swap-start = 初始
swap-moves = { $moves } 步
swap-made = 已走 { swap-moves }
swap-to-go = 还差 { swap-moves }。
swap-no-way = 这个棋盘无法到达目标。
swap-no-way-because = 这个棋盘无法到达目标：{ $why }。
swap-is-goal = 这个棋盘已经是目标状态，打乱之后再玩吧。
swap-solved = 用 { swap-moves }完成！
swap-solved-best = 用 { swap-moves }完成，正是最少步数！
swap-solved-longer = { swap-solved }最少只要 { $fewest } 步。
swap-cell = { $name }：{ $content ->
    [white] 白骑士
    [black] 黑骑士
    [empty] 空格
   *[hole] 洞
}

tour-most = 转弯最多
tour-fewest = 转弯最少
tour-own = 你的路线
tour-how-to-play = 从边界出发，拖过每一格，再回到边界，尽量多转弯。
tour-best = { $summary }（走遍每一格，两端都在边界上）。
tour-step = { $name }：第 { $step } 步
tour-not-visited = { $name }：没有经过

map-how-to-paint = 点击或拖动来画障碍。如果要指定两端，就放上起点 S 和终点 E。
map-find = 寻找路线
map-longer = 多搜一会儿
map-leave-out = 跳过一些格子
map-closed = { $goal }，闭合
map-left-out = 跳过了带底色的 { NUMBER($count, useGrouping: 0) } 格
map-left-out-fewest = { map-left-out }，已是最少。
map-left-out-more = { map-left-out }；任何路线都至少要跳过 { NUMBER($bound, useGrouping: 0) } 格。
map-cell = { $name }：{ $mark ->
    [obstacle] 障碍
    [start] 起点
    [end] 终点
   *[free] 空地
}
map-step = ，第 { $step } 步
