# The words that frame a request. What stands between them is its subject.
frame: >-
  a about again all also always am an and another answer answers any anything are around ask at based better bit break
  build bundle but by can can't cannot case cases challenge clearly coach code complete concept confused confuses
  confusing could course cover covering create daily design detail diagram did didn't differently do does doesn't don't
  down draw drill drills due else error errors essay essays everything exactly example examples exercise exercises
  explain explanation few five for fresh from full further generate get give go going good guide handout have hello help
  hey hi how i i'd i'm idea illustrated improve improving in including into is it just keep kit learn learning lesson lessons let let's
  like little lost made make makes making map material materials me mean means mind mindmap mistake mistakes more my
  need never new next no not notes now of often ok okay on once one only or over own pack path plan please point points
  practice practise prepare problems produce properly put question questions quick quiz really regarding remember
  resource resources review reviews revise revision right road roadmap round route script see sense session set short
  should show simple simply so some something spots start step steps still struggle struggling study take talk teach
  tell ten terms test than thanks that the them then these this those three through time to today today's together too
  topic train trouble try tutor tutorial understand up us use using very video walk want way weak weakest weakness
  weaknesses what what's when where whether which why with work worked works worksheet would write writing wrote you
frame_zh: >-
  请问 请 麻烦 你 您 能不能 可不可以 可以 能否 能 帮忙 帮 给 为 替 我们 我 想要 想 需要 要 生成 制作 整理 准备 创建
  设计 规划 制定 做 出 写 画 来 弄 一份 一套 一个 一张 一些 一下 一点 一道 一节 一条 几道 几个 五道 十道 个 份 套 张
  点 些 道 关于 有关 针对 围绕 根据 结合 相关 方面 主题 的 了 吗 呢 吧 啊 呀 学习 复习 资源包 资料包 资源 资料 材料
  全套 完整 讲义 教案 课程 课 练习题 练习 练练 练 习题 题目 题 测验 测试 测测 考考 思维导图 脑图 导图 视频 脚本 文案
  讲稿 案例 实例 例题 代码 实操 教教 教 讲解 讲讲 讲 解释 说说 辅导 带 学 不太 不 懂 明白 理解 会 搞 还是 总是 老是
  到底 究竟 什么 怎么 如何 是 用法 用 意思 举例 举 例子 图解 详细 简单 通俗 再 更多 只 就 行 和 以及 还有 并 这个
  那个 这 它 今天 开始 继续 错误 错题 错 犯 常 薄弱点 弱点 弱项 自己 作文里 到期 路径 路线 接下来 下一步 应该 该 先
  谢谢 把 拿 过 有 哪 哪些 一 一题 下一题 一遍 一步一步 一步步 地 测 考 刷 巩固 总结 说明 完全 听 清楚 老 还得 多
  一次 仔细 重新 作文里的 我的作文 提高 提升 改善 怎样 例句 知道
parts:
  lesson: '\blessons?\b|\bnotes\b|handout|讲义|教案|一节课'
  exercises: 'exercise|\bquiz|questions|worksheet|problems|练习|习题|测验|题目|道.*题|出.*题'
  mind_map: 'mind[- ]?map|导图|脑图'
  video_script: 'video|script|视频|脚本|讲稿'
  worked_case: 'worked|case stud|\bcode\b|案例|实例|例题|代码|实操'
  all: 'resource|\bpack\b|material|bundle|everything|资源|资料|材料|全套'
  only: '\bonly\b|\bjust\b|只'
