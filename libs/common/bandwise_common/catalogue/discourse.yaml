question.opinion: {en: "Question type: opinion", zh: "题型：观点类"}
question.both_views: {en: "Question type: discuss both views", zh: "题型：双边讨论"}
question.two_questions: {en: "Question type: two questions", zh: "题型：双问题"}
question.advantages: {en: "Question type: advantages and disadvantages", zh: "题型：利弊分析"}
question.causes_solutions: {en: "Question type: causes and solutions", zh: "题型：原因与对策"}
question.chart: {en: "Question type: a chart or table", zh: "题型：数据图表"}
question.map: {en: "Question type: a map or plan", zh: "题型：地图"}
question.process: {en: "Question type: a process", zh: "题型：流程图"}
question.letter: {en: "Question type: a letter", zh: "题型：书信"}
coverage.developed: {en: "developed", zh: "已展开"}
coverage.mentioned: {en: "only mentioned", zh: "仅提及"}
coverage.missing: {en: "missing", zh: "缺失"}
part.opinion: {en: "your own opinion", zh: "你自己的观点"}
part.view: {en: "the view {text}", zh: "观点{text}"}
part.advantages: {en: "the advantages", zh: "好处"}
part.disadvantages: {en: "the disadvantages", zh: "坏处"}
part.causes: {en: "the causes", zh: "原因"}
part.effects: {en: "the effects", zh: "影响"}
part.problems: {en: "the problems", zh: "问题"}
part.solutions: {en: "the solutions", zh: "对策"}
part.question: {en: "the question {text}", zh: "问题{text}"}
part.bullet: {en: "the point {text}", zh: "要点{text}"}
part.purpose: {en: "the letter's purpose", zh: "写信目的"}
part.overview: {en: "an overview", zh: "总体概述"}
part.chart: {en: "supporting figures", zh: "数据支撑"}
part.map: {en: "the changes and their places", zh: "变化及方位"}
part.process: {en: "the stages in order", zh: "各阶段的先后顺序"}
part.comparisons: {en: "comparisons", zh: "对比"}
tone.formal: {en: "formal", zh: "正式"}
tone.friendly: {en: "friendly", zh: "亲切"}

warning.no_prompt:
  en: "No question was given, so relevance was not judged. Give it as the prompt to learn whether every part is answered."
  zh: "未提供题目，因此没有评判是否切题。提供题目后，可检查是否回应了每个部分。"
warning.relevance:
  en: "Whether the answer fits its question, since none was given."
  zh: "是否切题（未提供题目）。"
warning.logic:
  en: "Whether the argument is sound. Bandwise saw where reasons and examples are given, not whether they convince."
  zh: "论证是否合理。Bandwise 只识别了哪里给出理由和例子，没有判断它们是否有说服力。"
warning.figures:
  en: "Whether the figures are right, since the chart's data was not given."
  zh: "数据是否准确（未提供图表数据）。"
warning.off_topic:
  en: "The answer is on another topic. The question is {asked}, but the answer is mostly about {written}."
  zh: "文章跑题。题目是{asked}，而文章主要在谈{written}。"
warning.near_topic:
  en: "The answer is on a neighbouring topic and not the one asked. The question is {asked}, but the answer is mostly about {written}."
  zh: "文章偏题，谈的是相近话题。题目是{asked}，而文章主要在谈{written}。"
warning.part_missing:
  en: "A main part of the task is not answered: {part}."
  zh: "题目的一个主要部分没有回应：{part}。"
warning.single_block:
  en: "All {words} words are in one block. If pasting lost your paragraphs, put a blank line between them and submit again."
  zh: "全文 {words} 词没有分段。如果是粘贴时丢失了分段，请在段落间加空行后重新提交。"
warning.note_form:
  en: "Most of the answer is notes or bullet points ({count} lines, such as {quote}). The task asks for connected text."
  zh: "文章大部分是笔记或条目（共 {count} 行，如{quote}），而题目要求写成连贯的文章。"
warning.disordered:
  en: "The sentences do not follow one another in a clear order. For example, {first} is followed by {second}."
  zh: "句子的先后顺序混乱。例如{first}之后紧接着{second}。"
warning.linkers_overused:
  en: "There are {count} linking words in {sentences} sentences, such as {links}. So many hide how the ideas really connect."
  zh: "{sentences} 个句子里用了 {count} 个连接词，如 {links}。连接词过多反而掩盖了内容间真正的联系。"
warning.no_figures:
  en: "None of the {sentences} sentences gives a figure from the chart, so the description has no supporting data."
  zh: "全文 {sentences} 个句子都没有引用图表中的数据，描述缺少数据支撑。"
warning.wrong_tone:
  en: "This reader needs a {tone} letter, but the tone is otherwise throughout: {quotes}."
  zh: "这封信的语气应当{tone}，但通篇不符：{quotes}。"

reason.short:
  en: "At {words} words, the answer is under the {minimum} that the task needs."
  zh: "全文 {words} 词，未达到题目要求的 {minimum} 词。"
reason.position: {en: "You state a position: {quote}", zh: "你表明了立场：{quote}"}
reason.no_position:
  en: "Your own opinion is never stated. The essay ends with {quote}"
  zh: "全文没有表明你自己的观点，结尾是{quote}"
reason.parts_developed: {en: "Every part is covered: {parts}.", zh: "各部分都已涵盖：{parts}。"}
reason.part_mentioned:
  en: "One part is only mentioned, not developed: {part}. The nearest sentence is {quote}"
  zh: "有一部分仅被提及而未展开：{part}。最相关的句子是{quote}"
reason.unsupported:
  en: "{count:point has/points have} no reason or example, such as {quote}"
  zh: "有 {count} 个论点缺少理由或例子，如{quote}"
reason.example: {en: "You support a point with an example: {quote}", zh: "你用例子支撑了论点：{quote}"}
reason.no_example:
  en: "No example is signalled in the body, not even for {quote}"
  zh: "主体段中没有明确的例子，连{quote}这一论点也没有。"
reason.no_conclusion:
  en: "There is no conclusion; the essay stops at {quote}"
  zh: "文章没有结尾段，写到{quote}就结束了。"
reason.overview: {en: "You give an overview: {quote}", zh: "你给出了总体概述：{quote}"}
reason.no_overview:
  en: "No sentence after {quote} is signalled as an overview of the main features."
  zh: "在{quote}之后，没有明确概述主要特征的句子。"
reason.details_of_chart:
  en: "{count:sentence gives/sentences give} figures, such as {found}."
  zh: "有 {count} 个句子给出了数据，如 {found}。"
reason.details_of_map:
  en: "{count:sentence describes/sentences describe} a change or a place, with words such as {found}."
  zh: "有 {count} 个句子描述了变化或方位，用到了 {found} 等词。"
reason.details_of_process:
  en: "{count:sentence puts/sentences put} the stages in order, with words such as {found}."
  zh: "有 {count} 个句子交代了各阶段的顺序，用到了 {found} 等词。"
reason.no_details_of_map:
  en: "None of the {sentences} sentences says what changed or where it is."
  zh: "全文 {sentences} 个句子都没有说明发生了什么变化、位于何处。"
reason.no_details_of_process:
  en: "None of the {sentences} sentences shows which stage comes before which."
  zh: "全文 {sentences} 个句子都没有交代各阶段的先后顺序。"
reason.wrong_figures:
  en: "{count:figure contradicts/figures contradict} the chart: {figures}."
  zh: "有 {count} 处数据与图表不符：{figures}。"
reason.purpose: {en: "The purpose is clear from the start: {quote}", zh: "开头就点明了写信目的：{quote}"}
reason.no_purpose:
  en: "The opening, {quote}, does not say plainly why you are writing."
  zh: "开头{quote}没有明确说明写信目的。"
reason.unframed:
  en: "A letter needs both a greeting and a sign-off. This one begins {first} and ends {last}"
  zh: "书信需要有称呼和落款。本文以{first}开头，以{last}结尾。"
reason.tone:
  en: "The letter should be {tone}, and {quotes} may not suit that."
  zh: "这封信的语气应当{tone}，{quotes} 可能不太合适。"
reason.paragraphs:
  en: "The answer has {count} paragraphs, of {sizes} words."
  zh: "全文分为 {count} 段，各段词数为 {sizes}。"
reason.long_paragraph:
  en: "One paragraph runs to {words} words, from {quote}, so the reader cannot see where each idea starts."
  zh: "从{quote}开始的一段长达 {words} 词，读者难以分辨各层意思。"
reason.lone_sentences:
  en: "{count} paragraphs are a single sentence, such as {quote} Related sentences belong together."
  zh: "有 {count} 段只有一句话，如{quote}相关的句子应放在同一段。"
reason.jump:
  en: "The step from {first} to {second} is hard to follow."
  zh: "从{first}到{second}的过渡不易理解。"
reason.flows:
  en: "Paragraphs keep to their subject, as in the {count} sentences that begin {quote}"
  zh: "各段围绕各自的主题展开，如以{quote}开头的 {count} 个句子。"
reason.links: {en: "You link ideas with {links}.", zh: "你使用了 {links} 来衔接内容。"}
reason.few_links:
  en: "The {sentences} sentences have {count:kind/kinds} of link between them, so the reader must guess how they relate."
  zh: "{sentences} 个句子只用了 {count} 种衔接手段，读者需要自己猜测句间关系。"
reason.mechanical:
  en: "{count} of the {sentences} sentences open with a linker such as {links}, which feels mechanical."
  zh: "{sentences} 个句子中有 {count} 个以 {links} 等连接词开头，显得机械。"
reason.references:
  en: "Phrases such as {phrases} point back to earlier ideas without repeating them."
  zh: "{phrases} 等表达回指了前文，避免了重复。"

advice.borrowed:
  en: "These are the question's own words, which earn no credit. Say it your way."
  zh: "这是题目的原话，不会得分。请用自己的话改写。"
advice.unsupported_claim:
  en: "This point has no reason or example. Say why it is so, or show a case."
  zh: "这个论点缺少理由或例子。请说明原因或举例。"
advice.repeated_linker:
  en: "{link} opens {count} sentences. Vary it, or leave it out."
  zh: "有 {count} 个句子以{link}开头。请换一种说法或删去。"
advice.opinion_in_report:
  en: "Task 1 asks you to report what is shown, not to give an opinion."
  zh: "Task 1 只需客观描述，不应发表个人观点。"
advice.tone: {en: "This may not suit a {tone} letter.", zh: "这个表达可能不适合语气{tone}的书信。"}
error.figure:
  en: "The chart's data does not give this figure for what the sentence names."
  zh: "图表数据中，该句所述对象没有这个数值。"
error.figure_is: {en: "The chart gives {value} for {place}.", zh: "图表中 {place} 的数值是 {value}。"}

suggestion.answer_the_question.title: {en: "Answer the question that was set", zh: "紧扣题目作答"}
suggestion.answer_the_question:
  en: "Your answer is mostly about {written}. Underline the key words of {asked} and open each paragraph with a sentence that answers it."
  zh: "你的文章主要在谈{written}。请先圈出{asked}中的关键词，每段首句直接回应题目。"
suggestion.add_part.title: {en: "Answer the missing part", zh: "补上遗漏的部分"}
suggestion.add_part:
  en: "Before {quote} add a paragraph on {part}. Make the point, explain it (“This is because …”), and give a case (“For instance, …”)."
  zh: "在{quote}之前增加一段，专门写{part}。先提出要点，再解释（“This is because …”），最后举例（“For instance, …”）。"
suggestion.develop_part.title: {en: "Develop the part that is only mentioned", zh: "展开仅被提及的部分"}
suggestion.develop_part:
  en: "You touch on {part} in {quote} Give it two or three sentences of its own: “The main reason is that … For instance, …”"
  zh: "你在{quote}中提到了{part}。请再用两三句话展开：“The main reason is that … For instance, …”"
suggestion.state_position.title: {en: "Say what you think", zh: "表明你的立场"}
suggestion.state_position:
  en: "After {quote} add your answer, as in “In my view, … because …”, and hold to it in the conclusion."
  zh: "在{quote}之后写出你的立场，如“In my view, … because …”，并在结尾段保持一致。"
suggestion.state_purpose.title: {en: "Open with your purpose", zh: "开头点明写信目的"}
suggestion.state_purpose:
  en: "You begin with {quote} Tell the reader at once why you are writing: “I am writing to …”, or to a friend, “I wanted to let you know …”"
  zh: "你的开头是{quote}请直接说明写信目的：“I am writing to …”；写给朋友可用“I wanted to let you know …”"
suggestion.split_paragraph.title: {en: "Give each idea its own paragraph", zh: "一段只写一层意思"}
suggestion.split_paragraph:
  en: "Start a new paragraph where the subject changes, perhaps at {quote} Open it with a sentence that names its idea."
  zh: "在话题转换处另起一段，比如从{quote}开始，并用首句点明该段主旨。"
suggestion.overview_of_chart.title: {en: "Add an overview", zh: "加上总体概述"}
suggestion.overview_of_chart:
  en: "After {quote} sum up the biggest pattern, with no figures: “Overall, … was the highest throughout, while … fell.”"
  zh: "在{quote}之后概括最主要的规律，不写具体数据：“Overall, … was the highest throughout, while … fell.”"
suggestion.overview_of_map.title: {en: "Add an overview", zh: "加上总体概述"}
suggestion.overview_of_map:
  en: "After {quote} sum up the main change: “Overall, the area became more …, with … replacing ….”"
  zh: "在{quote}之后概括最主要的变化：“Overall, the area became more …, with … replacing ….”"
suggestion.overview_of_process.title: {en: "Add an overview", zh: "加上总体概述"}
suggestion.overview_of_process:
  en: "After {quote} sum up the whole process: “Overall, there are … stages, beginning with … and ending with ….”"
  zh: "在{quote}之后概括整个流程：“Overall, there are … stages, beginning with … and ending with ….”"
suggestion.add_figures.title: {en: "Back each feature with a figure", zh: "用数据支撑每个特征"}
suggestion.add_figures:
  en: "{quote} needs data. Add it like this: “…, at about 40%, compared with only 15% for ….”"
  zh: "{quote}缺少数据。可以这样补充：“…, at about 40%, compared with only 15% for ….”"
