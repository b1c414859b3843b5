advice.informal: {en: "This is informal for academic writing.", zh: "这个表达在学术写作中不够正式。"}
advice.stock_phrase:
  en: "Examiners read this stock phrase every day. Say something about this topic instead."
  zh: "这是考官天天见到的套话，建议换成针对本题的具体表述。"
advice.vague: {en: "A more exact word says more.", zh: "换用更准确的词，表达会更有力。"}

suggestion.informal.title: {en: "Keep the style formal", zh: "保持正式的文体"}
suggestion.informal:
  en: "{count:expression belongs/expressions belong} to speech. Instead of {quote}, write {better}."
  zh: "有 {count} 处表达偏口语。可将{quote}改为{better}。"
suggestion.vague.title: {en: "Choose exact words", zh: "用词更准确"}
suggestion.vague:
  en: "{count:phrase uses/phrases use} an all-purpose word. Instead of {quote}, try {better}."
  zh: "有 {count} 处用了笼统的词。可将{quote}改为{better}。"
suggestion.vary_word.title: {en: "Vary {word}", zh: "避免重复使用{word}"}
suggestion.vary_word:
  en: "You use {word} {count} times. Where the meaning fits, use {options}: {quote} could be {better}."
  zh: "{word}出现了 {count} 次。在意思合适的地方可换用 {options}，如把{quote}改为{better}。"
suggestion.refer_back.title: {en: "Repeat {word} less", zh: "减少{word}的重复"}
suggestion.refer_back:
  en: "You use {word} {count} times, the last in {quote} Once the reader knows what you mean, point back with “it”, “they” or “this” and a more general word."
  zh: "{word}出现了 {count} 次，最后一次在{quote}读者已知所指时，可用“it”“they”，或“this”加概括性名词来回指。"
suggestion.join.title: {en: "Join two sentences into one", zh: "把两个句子合并成一句"}
suggestion.join:
  en: "Complex sentences show range. {quote} could be {better}"
  zh: "复杂句能体现语法的多样性。{quote}可以改为{better}"
suggestion.add_clause.title: {en: "Extend a plain sentence with a clause", zh: "用从句扩展简单句"}
suggestion.add_clause:
  en: "{quote} could carry its result or its limit: “{start}, which means that …” or “{start}, although …”"
  zh: "{quote}可以接着写出结果或限制：“{start}, which means that …”或“{start}, although …”"
suggestion.split.title: {en: "Split an overlong sentence", zh: "拆分过长的句子"}
suggestion.split:
  en: "One sentence has {words} words. Break it at {quote}, like this: {better}."
  zh: "有一个句子长达 {words} 词。可在{quote}处断开：{better}。"
suggestion.shorten.title: {en: "Split an overlong sentence", zh: "拆分过长的句子"}
suggestion.shorten:
  en: "{quote} has {words} words. End it after its first complete idea, and start the next with “This …” or “As a result, …”"
  zh: "{quote}长达 {words} 词。请在第一层意思结束处断句，下一句用“This …”或“As a result, …”开头。"
suggestion.fewer_linkers.title: {en: "Let the ideas do the linking", zh: "少用句首连接词"}
suggestion.fewer_linkers:
  en: "{count} sentences open with a linker. Those that only add can go: {quote} reads as well as {better}"
  zh: "有 {count} 个句子以连接词开头。仅表示补充的可以删去：{quote}可直接写成{better}"
suggestion.point_back.title: {en: "Link by pointing back", zh: "用回指来衔接"}
suggestion.point_back:
  en: "After {quote} open the next sentence by summing that one up, as in “This change …” or “Such a difference …”"
  zh: "在{quote}之后，下一句可以先概括上句内容，如“This change …”或“Such a difference …”"
suggestion.support_claim.title: {en: "Back up your claim", zh: "为论点提供支撑"}
suggestion.support_claim:
  en: "{quote} is stated and then left. Go on: “{start}, because … For instance, …”"
  zh: "{quote}提出后没有展开。可以接着写：“{start}, because … For instance, …”"
suggestion.add_example.title: {en: "Give a concrete example", zh: "举一个具体的例子"}
suggestion.add_example:
  en: "The paragraph that begins {quote} stays general. Add one case with a who and a where: “In my own city, for instance, …”"
  zh: "以{quote}开头的段落比较笼统。请补充一个有人物、有地点的例子：“In my own city, for instance, …”"
suggestion.add_conclusion.title: {en: "End with a conclusion", zh: "写一个结尾段"}
suggestion.add_conclusion:
  en: "After {quote} add a short paragraph that answers the question: “In conclusion, although …, I believe that …”"
  zh: "在{quote}之后加一个简短的结尾段，直接回答题目：“In conclusion, although …, I believe that …”"
suggestion.answer_objection.title: {en: "Answer the strongest objection", zh: "回应最有力的反对意见"}
suggestion.answer_objection:
  en: "Test {quote} against what an opponent would say: “Admittedly, … This matters less than it seems, because …”"
  zh: "设想反对者会如何反驳{quote}并加以回应：“Admittedly, … This matters less than it seems, because …”"
suggestion.compare.title: {en: "Compare, and do not only list", zh: "进行对比，而不只是罗列"}
suggestion.compare:
  en: "{quote} reports figures on their own. Set them against another: “{start}, roughly twice the figure for …”"
  zh: "{quote}只是单独给出数据。可以与其他数据对比：“{start}, roughly twice the figure for …”"
suggestion.group_details.title: {en: "Tie details to the main picture", zh: "让细节服务于整体"}
suggestion.group_details:
  en: "Show the reader why {quote} matters, by introducing it: “The most marked change …” or “At the final stage, …”"
  zh: "让读者明白{quote}为何重要，可以这样引出：“The most marked change …”或“At the final stage, …”"
suggestion.add_detail.title: {en: "Give the reader a specific detail", zh: "补充具体细节"}
suggestion.add_detail:
  en: "{quote} would convince more with a date, a place or a consequence: “{start}, which means that …”"
  zh: "给{quote}加上时间、地点或后果会更可信：“{start}, which means that …”"
suggestion.lengthen.title: {en: "Write at least {lacking:more word/more words}", zh: "至少再写 {lacking} 词"}
suggestion.lengthen:
  en: "Deepen your thinnest paragraph and add no new point. After {quote} go on with “This matters because …” and “For instance, …”"
  zh: "不必增加新论点，把最单薄的一段写深即可。在{quote}之后接着写“This matters because …”和“For instance, …”"
suggestion.lengthen_report.title: {en: "Write at least {lacking:more word/more words}", zh: "至少再写 {lacking} 词"}
suggestion.lengthen_report:
  en: "After {quote} describe a main feature that you have left out: “By contrast, …” or “Over the same period, …”"
  zh: "在{quote}之后补充一个尚未描述的主要特征：“By contrast, …”或“Over the same period, …”"
