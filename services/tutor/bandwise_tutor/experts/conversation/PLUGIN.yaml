name: conversation
title: {en: Conversation, zh: 对话}
description: Talks with the learner, explains the bands in their own reports, and assesses an essay that they paste.
targets:
  explain_report: Why the learner's own essay got its bands.
  assess_essay: Mark the essay that the message holds.
intents:
  - name: explain_report
    description: Why the learner's own essay got a band, what its report says, or how to raise that band.
    command: why
    keywords: [why did I get, why did I only get, why did you give me, my last report, my latest report, 为什么只得, 为什么只有,
      为什么才得, 为什么给我]
    examples: ["Why did I get this band for coherence?", "Why did I get 6 for coherence?", "Why is my grammar score so low?",
      "What was wrong with my last essay?", Explain my vocabulary band, "How come my essay only scored 5.5?",
      "Where did I lose marks?", "What held my task response back?", Go over the feedback on my latest essay,
      "I thought it deserved a 7, what happened?", "What would have raised the score of that essay?",
      "What did the report say about my paragraphs?", "I don't agree with the mark you gave me",
      "Which criterion pulled my last result down?", "What's the reason for my overall band?",
      我的连贯为什么是这个分数？, 为什么我的连贯只有6分？, 我的语法分怎么这么低, 我上一篇作文哪里有问题, 解释一下我的词汇得分, 这篇怎么才5.5分,
      我的作文扣分扣在哪里, 任务回应为什么没拿到高分, 帮我解读一下刚才的评分报告, 我觉得应该有7分啊, 上次那篇怎么改才能提分,
      报告里对我的段落是怎么评价的, 我不认同你给的分数, 是哪一项拉低了我的总分, 我这个总分的原因是什么]
  - name: raise_band
    description: How the learner can reach a higher band than their essays get now.
    keywords: [how do I get band, how can I get band, how to get band, how do I reach band, how can I reach band,
      how do I get a higher band, how can I get a higher band, 怎么才能考到, 怎样才能考到, 怎么才能拿到, 怎样才能拿到]
  - name: sample_essay
    description: The learner wants a whole model answer to read.
    keywords: [sample essay, model essay, model answer, sample answer, 范文]
  - name: assess_essay
    description: The learner pastes an essay or a letter, or asks to have one marked.
    command: assess
    min_words: 80
    keywords: [mark my essay, grade my essay, assess my essay, check my essay, score my essay, mark this essay, 批改]
    examples: ["Can you mark an essay for me?", Please grade this piece of writing, "What band would this answer get?",
      Here is my Task 2 for you to score, Have a look at my letter and correct it, I'd like feedback on something I wrote,
      Evaluate the following essay, "Could you proofread my report?", Rate my writing, I have just finished an essay and want it checked,
      帮我批改一篇作文, 给这篇文章打个分, 这篇能得几分, 这是我写的大作文请评一下, 帮我看看这封信写得怎么样, 我刚写完一篇想让你改改,
      请给下面的作文评分, 帮我检查一下这篇小作文]
  - name: check_sentence
    description: The learner asks whether one sentence of theirs is correct.
    keywords: [this sentence correct, my sentence correct, this sentence right, correct this sentence, correct my sentence,
      check this sentence, check my sentence, 这句话对吗, 这个句子对吗, 这句话对不对, 这句话有错吗]
  - name: essay_question
    description: The learner wants an exam question to write a whole answer to.
    keywords: [me an essay question, me an essay topic, me a task 2 question, me a writing prompt, 一道作文题, 一个作文题]
    examples: [Give me a topic to write about, I want to write a practice essay, 给我一个写作题目, 我想写一篇作文练手]
  - name: chat
    description: Small talk, feelings, what the learner says about themselves, and whatever no other expert takes.
    command: chat
    fallback: true
    examples: [I'm so tired today, I feel nervous about my exam, "Can we just talk for a while?", Tell me a joke,
      "What's your favourite film?", I love football and cooking, I want to study abroad next year, I need band 7 by June,
      I learn best with diagrams, I can study 30 minutes a day, I feel like giving up, I had a great weekend,
      "Do you think I can make it?", My boss kept me late again, I work as a nurse, "What do you think about city life?",
      I can't concentrate these days, This is so boring, I passed my driving test!, Say something to cheer me up,
      I don't know, No idea, Skip this one,
      我今天好累, 快考试了我好紧张, 陪我聊会儿天吧, 讲个笑话, 你最喜欢什么电影, 我喜欢足球和做饭, 我明年想出国留学, 我的目标是7分,
      我喜欢看图解来学习, 我每天能学30分钟, 我都想放弃了, 周末过得很开心, 你觉得我能行吗, 今天又加班了, 我是一名护士,
      你怎么看大城市的生活, 最近总是静不下心, 好无聊啊, 压力好大睡不着, 鼓励我一下吧, 我不知道, 跳过]
