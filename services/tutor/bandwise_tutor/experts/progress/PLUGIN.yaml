name: progress
title: {en: Progress and path, zh: 进度与路径}
description: Evaluates the learner's progress, lays out their learning path, or shows their profile, all from their record.
targets:
  evaluate_progress: How the learner is getting on.
  learning_path: The lessons to study next, in order.
  show_profile: What the tutor knows of the learner.
intents:
  - name: evaluate_progress
    description: How the learner is doing overall, whether they are improving or ready, and what they are weak at.
    command: progress
    keywords: [my progress, how am I doing, am I improving, 我的进度, 学习进度, 有进步, 学习情况]
    examples: ["How am I doing?", Evaluate my progress, "Have I got any better?", "Am I ready for the exam?",
      "What are my weaknesses?", "How far am I from my target?", "Are my scores going up?", Summarise my results so far,
      "What level am I at now?", "Which mistakes do I make most?", "What have I mastered?", Give me a report on my learning this month,
      Compare my recent essays with my first ones, "Where do I stand?",
      我最近学得怎么样？, 评估一下我的学习效果, 我有没有进步, 我现在能去考试了吗, 我的弱项是什么, 我离目标分还差多少, 我的分数有提高吗,
      总结一下我目前的成绩, 我现在是什么水平, 我最常犯哪些错误, 我已经掌握了哪些内容, 分析一下我这段时间的表现]
  - name: learning_path
    description: Which lessons to study next, and in what order, to reach the target by the exam.
    command: path
    keywords: [learning path, roadmap, study next, learn next, 学习路径, 学习路线, 接下来学什么, 下一步学什么]
    examples: ["What should I study next?", Show my learning path, "Where should I start?", "In what order should I take the lessons?",
      Map out my route to band 7, "Which lesson comes next for me?", "What should I focus on before the exam?",
      Recommend what to learn now, "What do I still have to cover?", Give me a path through the data structures course,
      "What should I work on first?", "How can I get better at writing?", Help me improve my essays,
      我接下来该学什么？, 给我规划一条学习路径, 我应该从哪里开始学, 这些课按什么顺序学, 考到7分还要学哪些课, 下一课学哪个, 考前我该重点学什么,
      推荐一下现在该学的内容, 我还有哪些没学, 数据结构应该先学什么后学什么, 怎样提高我的写作, 帮我提升写作水平,
      下周就要考试了该怎么准备]
  - name: show_profile
    description: What the tutor has learnt about the learner.
    command: profile
    keywords: [my profile, learner profile, 我的画像, 学习画像, 学习档案]
    examples: ["What do you know about me?", Show my profile, "What kind of learner am I?", "What's my learning style?",
      "What have you noted about my interests and goals?", "What do you remember about me?",
      你对我了解多少, 看看我的学习画像, 我是什么类型的学习者, 我的学习风格是什么, 你记得我的哪些信息]
