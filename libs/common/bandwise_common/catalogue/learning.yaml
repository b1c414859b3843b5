# Exercises
learn.ask.own: {en: "From your essay. Which is better in the gap?", zh: "这句话来自你的作文。空格处填哪个更好？"}
learn.ask.recall: {en: "You wrote “{written}” here. Type the correction.", zh: "你在这里写的是“{written}”。请输入改正后的写法。"}
learn.ask.example: {en: "Which is better?", zh: "哪一个更好？"}
learn.ask.cloze: {en: "Which word does the lesson use here?", zh: "课文在这里用的是哪个词？"}
learn.exercise_gone:
  en: "This exercise is gone: its essay or lesson was deleted, or its highlight dismissed."
  zh: "这道题已不存在：对应的作文或课程已删除，或标注已被忽略。"
learn.no_llm_exercises: {en: "New exercises are written by an LLM, and none is set up.", zh: "生成新题需要大模型，目前尚未配置。"}
learn.none_passed:
  en: "None of the LLM's exercises had exactly one right answer. Try again."
  zh: "大模型出的题都没有通过“答案唯一”的检查，请再试一次。"
learn.llm_failed: {en: "Nothing was written: {cause}.", zh: "未能生成：{cause}。"}
learn.quiz.choose: {en: "Reply with its letter.", zh: "请回复选项字母。"}
learn.quiz.type: {en: "Reply with `/answer` and your answer.", zh: "请回复 `/answer` 加上你的答案。"}
learn.quiz.right: {en: "**Right.** {why}", zh: "**答对了。** {why}"}
learn.quiz.wrong: {en: "**Not quite.** The answer is “{expected}”. {why}", zh: "**不对。** 答案是“{expected}”。{why}"}
learn.quiz.differs:
  en: "**I expected “{expected}”.** {why} Yours may be right too, so it is not marked wrong, and this one will come back."
  zh: "**参考答案是“{expected}”。** {why} 你的答案也可能是对的，所以不算错，这道题之后还会再出现。"
learn.quiz.skipped:
  en: "**The answer is “{expected}”.** {why} This one will come back."
  zh: "**答案是“{expected}”。** {why} 这道题之后还会再出现。"
learn.quiz.mastered: {en: "**Mastered: {names}.** It has left your weak points.", zh: "**已掌握：{names}。** 它已从你的薄弱点中移除。"}
learn.quiz.nothing_due:
  en: "Nothing more is due now. Write another essay, or name a topic to practise."
  zh: "现在没有需要练习的题了。可以再写一篇作文，或者告诉我想练什么。"
learn.quiz.none_set: {en: "No exercise was waiting for an answer, so here is one.", zh: "刚才没有待回答的题目，先来一道吧。"}

# Topics
learn.outside:
  en: "That topic is not in the courses here, so I would only be guessing. The courses are: {courses}."
  zh: "这个主题不在已有的课程里，我不能凭空编写。现有课程：{courses}。"
learn.no_course: {en: "That course is not loaded.", zh: "没有加载这门课程。"}
learn.no_topic: {en: "No course has that topic.", zh: "课程里没有这个主题。"}
learn.no_search:
  en: "No lesson has just that name, and the search is not answering. Try a lesson's title."
  zh: "没有同名的课，搜索服务暂时也不可用。请试试直接输入课的标题。"
learn.which_topic: {en: "Which topic? Name a lesson, or a point from one of the courses.", zh: "想学哪个主题？请告诉我一节课或一个知识点。"}
learn.in_english:
  en: "The lesson itself is in English. With an LLM it is written in Chinese."
  zh: "课文正文是英文的；配置大模型后可用中文讲解。"
learn.fell_back: {en: "This comes from the course and your record, because {cause}.", zh: "以下内容来自课程和你的学习记录，原因：{cause}。"}

# Packs
learn.part.lesson: {en: "Lesson", zh: "讲义"}
learn.part.exercises: {en: "Exercises", zh: "练习题"}
learn.part.mind_map: {en: "Mind map", zh: "思维导图"}
learn.part.video_script: {en: "Video script", zh: "视频脚本"}
learn.part.worked_case: {en: "Worked case", zh: "实例"}
learn.illustration: {en: "Illustration", zh: "插图"}
learn.answers: {en: "Answers", zh: "答案"}
learn.step.plan: {en: "Planning the pack", zh: "规划资源包"}
learn.step.check: {en: "Checking the parts", zh: "检查各部分"}
learn.scene:
  en: "**Scene {number}.** On screen: {screen}\n\n> {narration}"
  zh: "**第 {number} 幕** 画面：{screen}\n\n> {narration}"
learn.branch.ideas: {en: "Key ideas", zh: "核心要点"}
learn.branch.terms: {en: "Terms", zh: "关键词"}
learn.branch.before: {en: "Builds on", zh: "先修"}
learn.branch.after: {en: "Leads to", zh: "后续"}
learn.branch.course: {en: "Part of", zh: "所属课程"}
learn.video.opening:
  en: "Today's topic is “{title}”. We start with a mistake that many learners make, and see what it teaches us."
  zh: "今天讲“{title}”。我们从一个常见错误入手，看看能从中学到什么。"
learn.video.plain_opening: {en: "Today's topic is “{title}”. Here it is in a few steps.", zh: "今天讲“{title}”，我们分几步来看。"}
learn.video.spot: {en: "Read this, and pause the video. What is wrong with it?", zh: "读一读，然后暂停视频。问题出在哪里？"}
learn.video.another: {en: "Here is another. Pause again, and mend it before I do.", zh: "再看一个。再暂停一下，先自己改改看。"}
learn.video.mend: {en: "Compare this with your idea. {why}", zh: "和你想的对照一下。{why}"}
learn.video.closing:
  en: "That is the point to keep. Say it in your own words, and then try the exercises."
  zh: "这就是要记住的要点。用自己的话复述一遍，然后去做练习。"
learn.pack.your_errors:
  en: "*Your recent essays had {count:error/errors} of this kind.*"
  zh: "*你最近的作文里有 {count} 处这类错误。*"
learn.pack.builds_on: {en: "If any of this is new, first read: {lessons}.", zh: "如果觉得陌生，可以先读：{lessons}。"}
learn.pack.from_course:
  en: "{part}: the LLM gave nothing usable, so this part is from the course."
  zh: "{part}：大模型没有给出可用的内容，这部分取自课程。"
learn.pack.too_little: {en: "{part}: the lesson holds too little to make this part.", zh: "{part}：这节课的内容不足以生成这一部分。"}
learn.pack.no_picture: {en: "The images endpoint gave no illustration.", zh: "图片接口没有返回插图。"}
learn.too_many_packs: {en: "You have as many packs as may be kept. Delete one first.", zh: "资源包数量已达上限，请先删除一些。"}

# Tutoring and conversation
learn.heading.diagram: {en: "At a glance", zh: "一图看懂"}
learn.heading.own_example: {en: "In your own writing", zh: "你的作文里"}
learn.heading.example: {en: "An example", zh: "例子"}
learn.heading.next: {en: "What to study next", zh: "接下来学什么"}
learn.heading.essays: {en: "Essays", zh: "作文"}
learn.heading.exercises: {en: "Exercises", zh: "练习"}
learn.heading.conversations: {en: "Conversations", zh: "对话"}
learn.heading.advice: {en: "Advice", zh: "建议"}
learn.example.own:
  en: "**You wrote:** {wrote}\n\n**Better:** {better}\n\n{why}"
  zh: "**你写的：** {wrote}\n\n**改为：** {better}\n\n{why}"
learn.example.course:
  en: "**Wrong:** {wrong}\n\n**Right:** {right}\n\n{why}"
  zh: "**错误：** {wrong}\n\n**正确：** {right}\n\n{why}"
learn.next.before: {en: "If this was hard, go back to [{title}]({link}).", zh: "如果觉得难，先回顾[{title}]({link})。"}
learn.next.after: {en: "Go on to [{title}]({link}).", zh: "继续学习[{title}]({link})。"}
learn.paste_essay:
  en: "Paste the whole essay here, and I will have it marked. To be marked against its question too, use the writing page."
  zh: "把整篇作文粘贴到这里，我来批改。如果想结合题目评分，请使用写作页面。"
learn.raise_needs_essay:
  en: "That depends on what holds your writing back. Write one answer, then ask again, and I will name the steps for it."
  zh: "这取决于你目前的短板。先写一篇，再来问我，我会针对这篇给出具体步骤。"
learn.no_samples:
  en: "I cannot write a whole model answer without an LLM. The course's lessons have worked examples for each kind of question."
  zh: "没有配置大模型时，我无法写出整篇范文。课程里每种题型都有示例讲解。"
learn.link.course: {en: "The course", zh: "课程"}
learn.pick_question:
  en: "The writing page has exam questions for both tasks. Pick one there, and your answer will be marked against it."
  zh: "写作页面有大小作文的考题。在那里选一道，写完后会对照题目评分。"
learn.one_sentence:
  en: "Checking one sentence alone needs an LLM, and none is set up. Send `/assess` with a paragraph of more than twenty words that holds it, and I will mark its errors."
  zh: "单独检查一句话需要大模型，目前尚未配置。请发送 `/assess` 加上包含这句话的一段文字（超过 20 个词），我会标出其中的错误。"
learn.report.none:
  en: "You have no marked essay of your own yet. Paste one here, and then ask me about its bands."
  zh: "你还没有评过分的作文。先粘贴一篇，再来问我分数的原因。"
learn.report.other_band:
  en: "None of your recent essays got {band} for that, so this is the latest."
  zh: "你最近的作文里没有这一项得 {band} 分的，下面是最新的一篇。"
learn.report.band:
  en: "Your essay that begins {opening} got **{band}** for {name}."
  zh: "你以{opening}开头的那篇作文，{name}得了 **{band}** 分。"
learn.report.overall:
  en: "Your essay that begins {opening} got **{band}** overall."
  zh: "你以{opening}开头的那篇作文，总分是 **{band}** 分。"
learn.report.mean: {en: "That is the mean of the four criteria.", zh: "总分是四项的平均分。"}
learn.report.overridden:
  en: "That band was set in a review. Bandwise had given {band}, for the reasons below."
  zh: "这个分数是人工复核时改定的。Bandwise 原先给的是 {band} 分，理由如下。"
learn.report.marked: {en: "Marked in the essay", zh: "文中的标注"}
learn.report.to_raise: {en: "To raise it", zh: "如何提高"}
# What raises a criterion, whatever the report suggests: from below band 6, and from there on.
learn.raise.task_response.low:
  en: "Before you write, list every part of the question and plan a paragraph for each. Give your own answer in the introduction and again in the conclusion."
  zh: "动笔前列出题目的每个部分，各安排一段。在开头段给出自己的回答，结尾段再重申一次。"
learn.raise.task_response.high:
  en: "Keep one main idea in each body paragraph and take it further: say why it is true, give one concrete example, and show how that answers the question."
  zh: "每个主体段只留一个主要观点并写深：说明为什么成立，举一个具体的例子，再点明它如何回应题目。"
learn.raise.task1_academic.low:
  en: "After the introduction, write an overview of the two biggest features. Then support each with details from the chart or diagram, and give no opinion."
  zh: "开头之后写一段概述，点出最主要的两个特征，再用图中的细节逐一支撑，不要发表个人观点。"
learn.raise.task1_academic.high:
  en: "Group the details that behave alike and compare the groups. Keep only those that support your overview, and check each against the chart or diagram."
  zh: "把特点相近的细节归为一组，再做组间比较。只保留能支撑概述的细节，并逐一与图核对。"
learn.raise.task1_general.low:
  en: "Say why you are writing in the first sentence, and give each bullet point a paragraph of its own."
  zh: "第一句就说明写信目的，题目的每个要点各写一段。"
learn.raise.task1_general.high:
  en: "Give each bullet point a specific detail, such as a date, a place or a reason, and keep the tone that suits your reader from the greeting to the closing."
  zh: "给每个要点加上具体细节，如日期、地点或原因，并从称呼到落款保持适合收信人的语气。"
learn.raise.coherence_cohesion.low:
  en: "Give each paragraph one idea, and state it in the first sentence. Then note beside each sentence what it is about, and move any that does not belong."
  zh: "每段只写一个中心，并在首句点明。写完后在每句旁边标出它讲的是什么，把不属于本段的句子移走。"
learn.raise.coherence_cohesion.high:
  en: "Check that each paragraph opens with its main point, and that each sentence picks up something from the one before. Where a sentence starts with “Moreover” or “Also”, try pointing back instead: “This pressure…”, “Such jobs…”."
  zh: "检查每段是否以中心句开头、每句是否承接上一句的内容。遇到以 Moreover 或 Also 开头的句子，试着改用指代来衔接，如 This pressure…、Such jobs…。"
learn.raise.lexical_resource.low:
  en: "Correct each marked word and keep it on a list, in its phrase. Before your next essay, learn five phrases on its topic, and use them in place of words such as “good”, “bad” and “thing”."
  zh: "改正每个被标出的词，并连同所在的短语记下来。写下一篇之前，先学五个相关话题的短语，用来替换 good、bad、thing 这类词。"
learn.raise.lexical_resource.high:
  en: "Find the three words that you repeat most, and replace some uses with a phrase that says exactly what you mean, such as “tuition fees” for “money”. Use only phrases that you have seen in real sentences."
  zh: "找出重复最多的三个词，把其中几处换成更确切的短语，如用 tuition fees 代替 money。只用你在真实句子里见过的搭配。"
learn.raise.grammar_accuracy.low:
  en: "Keep each sentence to one or two clauses. Save three minutes to reread for your two commonest kinds of error, one kind at a time."
  zh: "每句话控制在一到两个分句。留三分钟检查自己最常犯的两类错误，一次只查一类。"
learn.raise.grammar_accuracy.high:
  en: "Count your sentences that have no error, and mend the commonest fault in the rest. Then join a few short sentences with “although”, “if” or “which”."
  zh: "数一数完全没有错误的句子，先改掉其余句子里最常见的那类错误，再用 although、if 或 which 合并几个短句。"
learn.noted: {en: "I have noted this in your profile:", zh: "我已记入你的学习画像："}
learn.needs_llm: {en: "Free conversation needs an LLM, and none is set up.", zh: "自由对话需要大模型，目前尚未配置。"}
learn.can_do:
  en: "Without one I can mark an essay that you paste, explain its bands, teach a topic, make a resource pack, give you practice, and show your progress and path."
  zh: "没有大模型时，我仍然可以批改你粘贴的作文、解释分数、讲解知识点、制作资源包、出练习题，以及查看你的进度和学习路径。"
learn.next_step: {en: "A good next step is a few minutes on **{name}**.", zh: "下一步可以花几分钟练一练 **{name}**。"}
learn.link.practice: {en: "Practise", zh: "去练习"}
learn.link.lesson: {en: "Read the lesson", zh: "阅读课文"}
learn.link.pack: {en: "Open the pack", zh: "打开资源包"}
learn.link.exercises: {en: "Open it and answer the exercises", zh: "打开并作答"}
learn.link.download: {en: "Download as Markdown", zh: "下载 Markdown"}
learn.link.report: {en: "Open the report", zh: "打开报告"}
learn.link.write: {en: "Write an essay", zh: "去写作"}
learn.link.path: {en: "See the whole path", zh: "查看完整路径"}
learn.link.progress: {en: "See the charts", zh: "查看图表"}
learn.link.profile: {en: "See and edit your profile", zh: "查看和编辑画像"}

# The path
learn.why.weak: {en: "Weak point: {name}", zh: "薄弱点：{name}"}
learn.why.suggested: {en: "A recent report suggests it", zh: "最近的报告建议改进这一点"}
learn.why.below_target: {en: "{name} is below your target", zh: "{name}低于目标分"}
learn.why.lower: {en: "{name} is one of your lower bands", zh: "{name}是你得分较低的一项"}
learn.why.asked: {en: "You asked about it", zh: "你问到过"}
learn.why.needed: {en: "Needed for: {name}", zh: "先修课，用于：{name}"}
learn.why.builds: {en: "Raises {name}", zh: "有助于提高{name}"}
learn.why.course: {en: "Next in the course", zh: "按课程顺序"}
learn.path.gap:
  en: "Your latest first draft got {band}, and your target is {target}."
  zh: "你最近一篇初稿得了 {band} 分，目标是 {target} 分。"
learn.path.reached:
  en: "Your latest first draft got {band}, which meets your target of {target}."
  zh: "你最近一篇初稿得了 {band} 分，已达到目标 {target} 分。"
learn.path.no_essay:
  en: "Your target is {target}. Write an essay, and the path will start from what it shows."
  zh: "你的目标是 {target} 分。写一篇作文后，路径会据此调整。"
learn.path.no_target: {en: "You have set no target band.", zh: "你还没有设定目标分数。"}
learn.path.fits:
  en: "The exam is in {days:day/days}, and the {lessons:lesson/lessons} left will fit."
  zh: "距考试还有 {days} 天，剩下的 {lessons} 节课来得及学完。"
learn.path.short:
  en: "The exam is in {days:day/days}, which is time for {fitting} of the {lessons:lesson/lessons} left. The most useful come first."
  zh: "距考试还有 {days} 天，剩下的 {lessons} 节课里来得及学 {fitting} 节，最有用的排在前面。"
learn.path.no_date: {en: "You have set no exam date.", zh: "你还没有设定考试日期。"}
learn.path.exam_today: {en: "The exam is today. Good luck!", zh: "今天考试，祝你顺利！"}
learn.path.past_date: {en: "Your exam date has passed.", zh: "考试日期已过。"}
learn.path.rate: {en: "The plan is {count:lesson/lessons} a day.", zh: "计划每天学 {count} 节。"}
learn.path.done: {en: "You know every lesson of this course.", zh: "这门课你已全部学完。"}
learn.path.step:
  en: "{number}. [{title}]({link}) · {day} · {reason}"
  zh: "{number}. [{title}]({link}) · {day} · {reason}"

# The evaluation
learn.found.no_essays: {en: "No first draft of yours has been marked yet.", zh: "你还没有评过分的初稿。"}
learn.found.essays:
  en: "{count:first draft has/first drafts have} been marked. The latest got {band}."
  zh: "已有 {count} 篇初稿评过分，最近一篇得了 {band} 分。"
learn.found.latest_essays:
  en: "Your latest {of} essays hold {count:first draft/first drafts}. The latest got {band}."
  zh: "最近 {of} 篇作文中有 {count} 篇初稿，最新一篇得了 {band} 分。"
learn.found.trend:
  en: "The earliest {count} of them averaged {before}, with {errors_before} errors found in 100 words; the latest {count} averaged {after}, with {errors_after}."
  zh: "其中最早的 {count} 篇平均 {before} 分，每百词发现 {errors_before} 处错误；最近的 {count} 篇平均 {after} 分，每百词 {errors_after} 处。"
learn.found.readiness:
  en: "The last five put you between {low} and {high}; {timed} of them were timed."
  zh: "根据最近五篇，你的水平在 {low} 到 {high} 之间，其中 {timed} 篇是限时完成的。"
learn.found.too_few:
  en: "It takes {count:more first draft/more first drafts} to say whether you are ready."
  zh: "还需要 {count} 篇初稿，才能判断备考水平。"
learn.found.lagging: {en: "Your lowest criterion is {name}, at {mean} on average.", zh: "得分最低的一项是{name}，平均 {mean} 分。"}
learn.found.weak: {en: "Errors that recur: {names}.", zh: "反复出现的错误：{names}。"}
learn.found.no_exercises: {en: "You have answered no exercise yet.", zh: "你还没有做过练习。"}
learn.found.answers:
  en: "You gave {count:answer/answers} to {exercises:exercise/exercises}, and got {right} right."
  zh: "你做了 {exercises} 道题，共作答 {count} 次，答对 {right} 次。"
learn.found.mastered: {en: "Mastered in practice: {names}.", zh: "已通过练习掌握：{names}。"}
learn.found.passed: {en: "You passed every exercise of {count:lesson/lessons}.", zh: "有 {count} 节课的练习已全部答对。"}
learn.found.no_chat: {en: "You have not talked with the tutor yet.", zh: "你还没有和导师聊过。"}
learn.found.asked: {en: "You asked most about: {names}.", zh: "你问得最多的是：{names}。"}

# The profile. Turns store the codes that start with learn.told.
learn.dimension.knowledge_base: {en: "Knowledge base", zh: "知识基础"}
learn.dimension.learning_style: {en: "Learning style", zh: "学习风格"}
learn.dimension.cognitive_style: {en: "Cognitive style", zh: "认知风格"}
learn.dimension.weak_points: {en: "Weak points", zh: "薄弱点"}
learn.dimension.error_patterns: {en: "Error patterns", zh: "易错模式"}
learn.dimension.interests: {en: "Interests", zh: "兴趣"}
learn.dimension.pace: {en: "Pace", zh: "学习节奏"}
learn.dimension.goals: {en: "Goals", zh: "目标"}
learn.dimension.motivation: {en: "Motivation", zh: "学习动力"}
learn.dimension.summary: {en: "Summary of the interaction", zh: "互动摘要"}
learn.empty_profile:
  en: "I know nothing about you yet. Essays, exercises and what you tell me fill your profile."
  zh: "我还不了解你。你的作文、练习和你告诉我的事都会记入画像。"
learn.too_many_entries:
  en: "The profile holds as many entries of yours as it may. Remove one first."
  zh: "你添加的条目已达上限，请先删除一些。"
learn.told.visual: {en: "Likes diagrams and mind maps", zh: "喜欢图解和思维导图"}
learn.told.video: {en: "Likes to watch and listen", zh: "喜欢看视频、听讲解"}
learn.told.examples: {en: "Learns from examples", zh: "喜欢通过例子学习"}
learn.told.doing: {en: "Learns by doing exercises", zh: "喜欢通过做题学习"}
learn.told.steps: {en: "Likes to go step by step", zh: "喜欢循序渐进"}
learn.told.whole: {en: "Likes the big picture first", zh: "喜欢先看整体"}
learn.told.reasons: {en: "Wants the reason behind a rule", zh: "想弄懂规则背后的原理"}
learn.told.brief: {en: "Prefers short, plain explanations", zh: "喜欢简短通俗的讲解"}
learn.told.minutes: {en: "Has {number} minutes a day", zh: "每天能学 {number} 分钟"}
learn.told.slower: {en: "Wants to go more slowly", zh: "希望放慢节奏"}
learn.told.faster: {en: "Wants to go faster", zh: "希望加快节奏"}
learn.told.band: {en: "Band {number}", zh: "目标 {number} 分"}
learn.told.study: {en: "To study abroad or for a higher degree", zh: "为了留学或深造"}
learn.told.move: {en: "To move abroad", zh: "为了移居海外"}
learn.told.work: {en: "For work", zh: "为了工作"}
learn.entry.errors:
  en: "{name}: {errors:error/errors} in {essays:recent essay/recent essays}"
  zh: "{name}：最近 {essays} 篇作文中有 {errors} 处错误"
learn.entry.lagging: {en: "{name}: {mean} on average, behind your other bands", zh: "{name}：平均 {mean} 分，低于其他几项"}
learn.entry.pattern: {en: "{rule} ({count:time/times})", zh: "{rule}（{count} 次）"}
learn.entry.level: {en: "Latest first draft: band {band}", zh: "最近一篇初稿：{band} 分"}
learn.entry.mastered: {en: "{name}: mastered", zh: "{name}：已掌握"}
learn.entry.essay_pace: {en: "{count:first draft/first drafts} in the last four weeks", zh: "最近四周写了 {count} 篇初稿"}
learn.entry.practice_pace:
  en: "{count:answer/answers} on {days:day/days} in the last week"
  zh: "最近一周有 {days} 天做了练习，共作答 {count} 次"
learn.entry.exam: {en: "Exam on {date}", zh: "考试日期 {date}"}
learn.entry.mood.low: {en: "Sounded discouraged lately", zh: "最近显得有些沮丧"}
learn.entry.mood.angry: {en: "Sounded frustrated lately", zh: "最近显得有些烦躁"}
learn.entry.mood.upbeat: {en: "Sounded keen lately", zh: "最近很有干劲"}
learn.entry.mood.cheerful: {en: "Sounded pleased lately", zh: "最近心情不错"}
learn.entry.summary: {en: "{count:message/messages} to the tutor", zh: "向导师发过 {count} 条消息"}
learn.entry.summary_topics: {en: "{summary}, lately about: {topics}", zh: "{summary}，最近聊到：{topics}"}
learn.evidence.slip: {en: "{change} in {sentence}", zh: "{change}，原句：{sentence}"}
learn.evidence.said: {en: "You said {quote}", zh: "你说过{quote}"}
learn.evidence.typed: {en: "You added this", zh: "由你添加"}
learn.evidence.conversation: {en: "A conversation", zh: "一次对话"}
learn.evidence.band: {en: "An essay with band {band}", zh: "一篇 {band} 分的作文"}
learn.evidence.missed: {en: "A wrong answer to an exercise", zh: "一道答错的练习题"}
learn.evidence.right: {en: "{count:exercise/exercises} answered rightly", zh: "答对了 {count} 道题"}
learn.evidence.last_answer: {en: "Your latest answer", zh: "最近一次作答"}
learn.evidence.account: {en: "Set in your account", zh: "在账户中设定"}
