# Messages about the answer as a whole.
task.task2: {en: "a Task 2 essay", zh: "Task 2 议论文"}
task.task1_academic: {en: "an Academic Task 1 report", zh: "学术类 Task 1 图表作文"}
task.task1_general: {en: "a General Training Task 1 letter", zh: "培训类 Task 1 书信"}
criterion.task_response: {en: "Task Response", zh: "任务回应"}
criterion.task_achievement: {en: "Task Achievement", zh: "任务完成"}
criterion.coherence_cohesion: {en: "Coherence and Cohesion", zh: "连贯与衔接"}
criterion.lexical_resource: {en: "Lexical Resource", zh: "词汇资源"}
criterion.grammar_accuracy: {en: "Grammatical Range and Accuracy", zh: "语法多样性与准确性"}
agent.language: {en: "language", zh: "语言"}
agent.discourse: {en: "discourse", zh: "篇章"}
agent.scoring: {en: "scoring", zh: "评分"}
agent.tutor: {en: "tutor", zh: "辅导"}
change: {en: "{wrong} → {right}", zh: "{wrong} → {right}"}
times: {en: "{item} ({count})", zh: "{item}（{count}）"}

heading.overall: {en: "Overall band", zh: "总分"}
heading.range: {en: "likely {low} to {high}", zh: "可能区间 {low} 至 {high}"}
heading.words: {en: "{words} words", zh: "{words} 词"}
heading.corrections: {en: "Corrections", zh: "修改"}
heading.advice: {en: "Advice", zh: "建议"}
heading.suggestions: {en: "What would raise the band most", zh: "最能提分的做法"}
heading.rewrite: {en: "About one band higher", zh: "约高一分的改写"}
heading.warnings: {en: "Warnings", zh: "提醒"}
heading.not_judged: {en: "Not judged", zh: "未评判的内容"}
heading.engine: {en: "Marked by: {engines}", zh: "评分引擎：{engines}"}

reason.general_level:
  en: "A higher band needs points that are developed more fully and put more precisely."
  zh: "要拿更高的分数，需要把要点展开得更充分、表达得更准确。"

warning.left_out:
  en: "This does not look like part of the answer, so it was not counted or marked: {quotes}."
  zh: "以下内容不像是正文，未计入字数，也未评分：{quotes}。"
warning.other_language:
  en: "Text in another language was not counted or marked: {quotes}."
  zh: "非英文内容未计入字数，也未评分：{quotes}。"
warning.copied_prompt:
  en: "{words:word is/words are} the question itself. Examiners do not count those, so they were left out: {quotes}."
  zh: "有 {words} 个词是题目原文。考官不会计入这些词，因此已排除：{quotes}。"
warning.repeated_text:
  en: "{words} words repeat earlier sentences and were left out: {quotes}."
  zh: "有 {words} 个词与前文句子重复，已排除：{quotes}。"
warning.template_filler:
  en: "{words} words are in sentences that would fit any question. Memorised language earns nothing, so they were left out: {quotes}."
  zh: "有 {words} 个词出自可套用于任何题目的句子。背诵的模板不得分，因此已排除：{quotes}。"
warning.marker_instruction:
  en: "Words addressed to the marker were left out and had no effect: {quotes}."
  zh: "写给评分者的话已被排除，不影响分数：{quotes}。"
warning.typing:
  en: "Spacing or punctuation keys were tidied in {count:place/places}, such as {quotes}. This did not affect the band. Use English punctuation, with a space after it and none before."
  zh: "已整理 {count} 处空格或标点输入问题，如 {quotes}，不影响分数。请使用英文标点，标点前不空格，标点后空一格。"
warning.task_mismatch:
  en: "This was marked as {chosen}, but it reads like {written}. If that is what it is, submit it again with that task."
  zh: "本文按{chosen}评分，但读起来像{written}。如果确实如此，请选择相应题型重新提交。"
warning.under_length:
  en: "The answer has {words} words, and the task asks for at least {minimum}. A short answer has less room to develop its ideas."
  zh: "本文 {words} 词，题目要求至少 {minimum} 词。篇幅不足会使内容难以充分展开。"
warning.too_short:
  en: "The answer has {words:word/words} of its own. Twenty words or fewer is band 1."
  zh: "本文只有 {words} 个自己写的词。不超过 20 词的作答为 1 分。"
warning.not_english:
  en: "The answer is in another language or is not made of English words (it begins {quote}). That is band 0."
  zh: "本文使用了其他语言，或并非由英文单词构成（开头为{quote}），为 0 分。"
warning.agent_skipped:
  en: "The {agent} agent did not answer in time. This report lacks its findings, and will be updated when it answers."
  zh: "{agent}模块未能及时返回结果。本报告缺少它的分析，结果返回后会自动更新。"
warning.agent_failed:
  en: "The {agent} agent could not mark this answer, so this report lacks its findings."
  zh: "{agent}模块无法评阅本文，本报告缺少它的分析。"
warning.llm_failed:
  en: "The LLM's reading is missing for these agents, which used their local engines alone: {agents}. The cause: {cause}."
  zh: "以下模块没有获得大模型的评阅，仅使用了本地引擎：{agents}。原因：{cause}。"
llm.no_credit: {en: "the LLM account has no credit", zh: "大模型账户余额不足"}
llm.bad_key: {en: "the LLM's API key was refused", zh: "大模型的 API 密钥被拒绝"}
llm.not_found: {en: "the endpoint does not know that model or address", zh: "接口找不到该模型或地址"}
llm.refused: {en: "the endpoint refused the request", zh: "接口拒绝了请求"}
llm.rate_limited: {en: "the endpoint's rate limit was reached", zh: "已达到接口的频率限制"}
llm.server_error: {en: "the endpoint reported an error of its own", zh: "接口内部出错"}
llm.unreachable: {en: "the endpoint could not be reached", zh: "无法连接接口"}
llm.timeout: {en: "the LLM did not answer in time", zh: "大模型未能及时响应"}
llm.cut_short: {en: "the LLM's reply was cut short", zh: "大模型的回复被截断"}
llm.unusable: {en: "the LLM's reply was empty or not in the form asked for", zh: "大模型的回复为空或格式不符"}
llm.agent_absent: {en: "the agent stopped before its LLM had answered", zh: "模块在大模型返回前已停止"}

suggestion.write_an_answer.title: {en: "Write a full answer in English", zh: "用英文写出完整的作答"}
suggestion.write_an_answer:
  en: "There is not enough English here to give advice on. Write at least {minimum} words in your own sentences, in three to five paragraphs."
  zh: "英文内容太少，无法给出具体建议。请用自己的句子写至少 {minimum} 词，分三到五段。"
