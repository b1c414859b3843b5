name: tutoring
title: {en: Tutoring, zh: 辅导}
description: Teaches one concept of a course, with a diagram, an example from the learner's own writing, and what to study next.
intents:
  - name: teach
    description: The learner wants a concept taught or explained, or does not understand it.
    command: teach
    keywords: [teach me, tutor me, walk me through, help me understand, 教我, 教教我, 给我讲讲, 辅导我, 讲解一下]
    examples: [Teach me articles, Explain relative clauses with an example, I don't understand the passive,
      I'm confused about the present perfect, "Can you show me how to write an overview?", Help me learn linking words,
      Take me through paraphrasing step by step, I never get prepositions right so explain them, Explain recursion simply,
      I want to learn how to write a conclusion, Give me a tutorial on binary search, I still don't get topic sentences,
      Break down subject-verb agreement for me, Explain run-on sentences using my own writing, "Could you go over collocations with me?",
      Coach me on describing trends, Explain that again more simply, Dynamic programming makes no sense to me,
      "Can you help me improve my vocabulary?", Help me with my punctuation, "Could you help me get better at paragraphs?",
      "How can I improve my cohesion?", "How do I improve my task response?",
      I want to improve my grammar, Give me an example, "Can I see an example of that?",
      教我冠词, 举例讲解定语从句, 我不懂被动语态, 现在完成时我总是搞不清楚, 能教一下概述段怎么写吗, 带我学一下连接词, 一步一步给我讲同义替换,
      介词我老用错给我讲一讲, 通俗地解释一下递归, 我想学怎么写结尾段, 详细讲讲二分查找, 主题句我还是不明白, 帮我理解主谓一致,
      用我的作文举例说明流水句, 辅导一下词语搭配, 再讲一遍简单点, 动态规划完全听不懂, 图解一下哈希表,
      能帮我提高词汇吗, 你能帮我学语法吗, 怎么提高衔接, 我想提升语法, 举个例子, 给我一个例句, 我不知道怎么写开头]
