both: {en: "{first} {second}", zh: "{first}{second}"}
category.article: {en: "articles", zh: "冠词"}
category.preposition: {en: "prepositions", zh: "介词"}
category.agreement: {en: "subject–verb agreement", zh: "主谓一致"}
category.tense: {en: "tenses", zh: "时态"}
category.verb_form: {en: "verb forms", zh: "动词形式"}
category.number: {en: "singulars and plurals", zh: "单复数"}
category.word_form: {en: "word forms", zh: "词形"}
category.confused_word: {en: "confused words", zh: "易混词"}
category.run_on: {en: "run-on sentences", zh: "流水句"}
category.fragment: {en: "sentence fragments", zh: "句子不完整"}
category.punctuation: {en: "punctuation", zh: "标点"}
category.capital: {en: "capital letters", zh: "大小写"}
category.spelling: {en: "spelling", zh: "拼写"}
category.collocation: {en: "word combinations", zh: "搭配"}
category.word_order: {en: "word order", zh: "语序"}
category.pronoun: {en: "pronouns", zh: "代词"}
category.determiner: {en: "determiners", zh: "限定词"}
category.conjunction: {en: "conjunctions", zh: "连词"}
category.missing_word: {en: "missing words", zh: "漏词"}
category.extra_word: {en: "extra words", zh: "多余的词"}
category.wording: {en: "wording", zh: "措辞"}
structure.conditional: {en: "conditionals", zh: "条件句"}
structure.contrast_clause: {en: "clauses of contrast", zh: "让步或对比从句"}
structure.reason_clause: {en: "clauses of reason", zh: "原因从句"}
structure.time_clause: {en: "clauses of time", zh: "时间从句"}
structure.relative_clause: {en: "relative clauses", zh: "定语从句"}
structure.noun_clause: {en: "noun clauses", zh: "名词性从句"}
structure.participle_clause: {en: "participle clauses", zh: "分词短语"}
structure.passive: {en: "passives", zh: "被动语态"}
structure.perfect: {en: "perfect tenses", zh: "完成时"}

error.spelling: {en: "The spelling is {right}.", zh: "正确拼写是{right}。"}
error.unknown_word: {en: "{word} is not in the dictionary. Check its spelling.", zh: "词典中没有{word}，请检查拼写。"}
error.perhaps: {en: "{word} is not in the dictionary. Perhaps you meant {guess}.", zh: "词典中没有{word}，你想写的也许是{guess}。"}
error.apostrophe: {en: "{right} needs its apostrophe.", zh: "{right}中的撇号不能省略。"}
error.one_word: {en: "{right} is written as one word.", zh: "{right}应连写为一个词。"}
error.sentence_capital: {en: "A sentence starts with a capital letter.", zh: "句首字母要大写。"}
error.capital_i: {en: "“I” is always a capital.", zh: "代词“I”始终大写。"}
error.capital: {en: "Names, and the first word of a sentence, take a capital: {right}.", zh: "专有名词和句首单词要大写：{right}。"}
error.no_capital: {en: "{word} is not a name, so it needs no capital here.", zh: "{word}不是专有名词，这里不用大写。"}
error.a_or_an: {en: "Use “an” before a vowel sound and “a” before a consonant sound.", zh: "元音音素前用“an”，辅音音素前用“a”。"}
error.article:
  en: "Use “the” for something the reader can identify, and “a” for one of many."
  zh: "特指读者已知的事物用“the”，泛指某一个用“a”。"
error.missing_the:
  en: "Use “the” when the reader can tell which one you mean."
  zh: "所指对象是特定的或读者已知的，要加“the”。"
error.missing_a: {en: "A singular countable noun needs “a” or “an”.", zh: "单数可数名词前要加“a”或“an”。"}
error.agrees_or_past:
  en: "With {subject}, write {present} for the present, or {past} for the past."
  zh: "主语是{subject}：说现在用{present}，说过去用{past}。"
error.a_few:
  en: "For “some”, write “a few”. Without “a” it means “hardly any”."
  zh: "表示“一些”要用“a few”；不加“a”表示“几乎没有”。"
error.fewer: {en: "A plural noun takes “fewer”; “less” is for uncountable nouns.", zh: "复数名词前用“fewer”；“less”用于不可数名词。"}
error.takes_gerund: {en: "{word} takes the -ing form, not “to”.", zh: "{word}后面接动名词（-ing），不接“to”。"}
error.extra_article:
  en: "No article goes here. Plural and uncountable nouns take none in a general sense, and never “a”."
  zh: "这里不用冠词。复数和不可数名词表示泛指时不加冠词，也不能用“a”。"
error.preposition: {en: "These words take another preposition: {right}.", zh: "这里的介词搭配应为{right}。"}
error.missing_preposition: {en: "The preposition {right} is needed after {before}.", zh: "{before}后面需要介词{right}。"}
error.extra_preposition: {en: "The preposition {word} is not needed here.", zh: "这里不需要介词{word}。"}
error.agreement:
  en: "The verb must match its subject: a singular subject takes the -s form, and a plural one does not."
  zh: "谓语要与主语一致：第三人称单数主语用 -s 形式，复数主语不用。"
error.agrees_with: {en: "The verb must match its subject, {subject}.", zh: "谓语要与主语{subject}保持一致。"}
error.tense: {en: "The tense must fit the time that the sentence is about.", zh: "时态要与句子所说的时间一致。"}
error.base_form:
  en: "After “to”, “do” or a modal such as “can” or “will”, use the verb's plain form."
  zh: "“to”、“do”和“can”“will”等情态动词之后用动词原形。"
error.gerund: {en: "After a preposition, use the -ing form.", zh: "介词后面的动词要用 -ing 形式。"}
error.participle:
  en: "A passive or a perfect tense needs the past participle, {right}."
  zh: "被动语态和完成时要用过去分词{right}。"
error.verb_form: {en: "The words around this verb call for the form {right}.", zh: "根据前后结构，这个动词应使用{right}。"}
error.missing_to: {en: "This verb needs “to” before it.", zh: "这个动词前要加“to”。"}
error.extra_to:
  en: "No “to” goes here. Modals, “make” and “let” take the plain verb."
  zh: "这里不加“to”。情态动词及“make”“let”之后直接用动词原形。"
error.missing_verb: {en: "A form of “be” is missing here: add {right}.", zh: "这个分句缺少 be 动词{right}。"}
error.extra_verb: {en: "The main verb does not need {word} with it.", zh: "这里的实义动词不需要加{word}。"}
error.not_a_verb: {en: "“Agree” is a verb, so it takes no “be”: {right}.", zh: "“agree”是动词，前面不加 be 动词：{right}。"}
error.there_have: {en: "To say that something exists, use “there is” or “there are”.", zh: "表示“有”用“there is / there are”，不用“there have”。"}
error.plural: {en: "More than one is meant, or things in general, so use the plural.", zh: "这里指多个或泛指一类，应使用复数。"}
error.singular: {en: "One is meant, or the noun is uncountable here, so use the singular.", zh: "这里指一个，或该名词不可数，应使用单数。"}
error.uncountable: {en: "{word} is uncountable: it has no plural.", zh: "{word}是不可数名词，没有复数形式。"}
error.percent: {en: "“Percent” has no plural.", zh: "“percent”没有复数形式。"}
error.needs_noun: {en: "A noun is needed here: {right}.", zh: "这里需要名词{right}。"}
error.needs_verb: {en: "A verb is needed here: {right}.", zh: "这里需要动词{right}。"}
error.needs_adj: {en: "An adjective is needed here: {right}.", zh: "这里需要形容词{right}。"}
error.needs_adv: {en: "An adverb describes a verb or an adjective: {right}.", zh: "修饰动词或形容词要用副词{right}。"}
error.degree:
  en: "Use -er to compare two things, -est for three or more, and the plain form otherwise."
  zh: "两者比较用比较级，三者以上用最高级，不作比较时用原级。"
error.double_comparative: {en: "A word in -er or -est takes no “more” or “most”.", zh: "比较级和最高级前不能再加“more”或“most”。"}
error.confused_word: {en: "{word} and {right} are easily confused. Here you need {right}.", zh: "{word}和{right}容易混淆，这里应使用{right}。"}
error.collocation: {en: "These words do not go together in English. Use {right}.", zh: "这个搭配不符合英语习惯，应使用{right}。"}
error.set_phrase: {en: "The set phrase is {right}.", zh: "固定表达是{right}。"}
error.determiner: {en: "This word must fit its noun in number and kind: {right}.", zh: "限定词要与名词的数和类别一致：{right}。"}
error.pronoun: {en: "The pronoun must fit what it stands for and its place in the clause: {right}.", zh: "代词要与所指对象及其句中成分一致：{right}。"}
error.double_conjunction:
  en: "Use {first} or {second}, not both: one conjunction joins two clauses."
  zh: "{first}和{second}不能同时使用，英语中两个分句只用一个连词。"
error.word_order: {en: "These words go the other way round.", zh: "这两个词的顺序应当对调。"}
error.missing_word: {en: "The clause is incomplete without {right}.", zh: "这里缺少{right}，句子不完整。"}
error.extra_word: {en: "{word} has no job in this clause.", zh: "{word}在句中是多余的。"}
error.repeated_word: {en: "This word is typed twice.", zh: "这个词重复输入了。"}
error.missing_comma: {en: "Put a comma after {before}, to mark where that part of the sentence ends.", zh: "在{before}后面加逗号，分隔句子的不同部分。"}
error.opener_comma: {en: "Put a comma after {word} when it opens a sentence.", zh: "{word}位于句首时，后面要加逗号。"}
error.extra_punctuation: {en: "These words belong together, so no mark goes between them.", zh: "前后内容紧密相连，中间不加标点。"}
error.punctuation: {en: "The mark that fits here is {right}.", zh: "这里的标点应为{right}。"}
error.hyphen: {en: "Words that act as one take a hyphen.", zh: "合起来作一个词使用时，要加连字符。"}
error.possessive: {en: "An apostrophe shows that something belongs to {before}.", zh: "表示属于{before}，要用所有格。"}
error.run_on: {en: "Two sentences run together here. End the first after {before}.", zh: "两个句子连在了一起，应在{before}之后断句。"}
error.comma_splice:
  en: "A comma cannot join two full sentences. Use a full stop, or add a conjunction."
  zh: "逗号不能连接两个完整的句子，应改用句号或加上连词。"
error.fragment:
  en: "What starts with {word} cannot stand alone. Join it to the sentence before or after."
  zh: "以{word}开头的部分不能单独成句，应与前句或后句合并。"
advice.wording:
  en: "The wording at {word} is unusual, though it may be right. Reread this phrase."
  zh: "{word}附近的措辞不太常见，但未必有误。请再读一遍这个短语。"
error.wording:
  en: "Something is probably wrong at {word}: a wrong, missing or extra word. Reread this phrase."
  zh: "{word}附近很可能有误（用词不当、漏词或多词），请再读一遍这个短语。"

strength.vocabulary: {en: "A less common word that fits its sentence.", zh: "较高级的词汇，使用得当。"}
strength.structure: {en: "A complex sentence with no error found. It uses {kinds}.", zh: "未发现错误的复杂句，运用了{kinds}。"}

reason.errors:
  en: "{count:error was/errors were} found, in {kinds}. For example: {examples}."
  zh: "发现 {count} 处错误，涉及{kinds}。例如：{examples}。"
reason.faultless:
  en: "No error of grammar or punctuation was found in {count} of the {sentences} sentences."
  zh: "{sentences} 个句子中，有 {count} 个未发现语法或标点错误。"
reason.well_spelt:
  en: "No error of spelling or word form was found in {words} words."
  zh: "全文 {words} 词，未发现拼写或词形错误。"
reason.structures:
  en: "{count} of the {sentences} sentences are complex, with {kinds}."
  zh: "{sentences} 个句子中有 {count} 个复杂句，运用了{kinds}。"
reason.simple_sentences:
  en: "Subordinate clauses are few: in {count} of the {sentences} sentences. Most are like {quote}"
  zh: "从句较少：{sentences} 个句子中有 {count} 个含从句，多数类似于{quote}"
reason.advanced_words:
  en: "You use {count} less common words, such as {words}."
  zh: "你使用了 {count} 个较高级的词汇，如 {words}。"
reason.plain_words:
  en: "The answer rests on everyday words such as {words}. Less common words of your own: {count}."
  zh: "文章主要使用 {words} 等基础词汇，自己用到的较高级词汇有 {count} 个。"
reason.repetition: {en: "Some words are repeated often: {words}.", zh: "部分词语重复较多：{words}。"}
reason.variety:
  en: "{different} of the {total} content words are different ones."
  zh: "{total} 个实词中有 {different} 个互不相同。"

warning.missed_errors:
  en: "Errors that were missed. Bandwise shows only those it is fairly sure of, so there may be more, above all in word choice."
  zh: "可能遗漏的错误。Bandwise 只显示较有把握的错误，实际错误可能更多，尤其是用词方面。"
warning.word_salad:
  en: "The words do not form English sentences, as in {quote}"
  zh: "这些词没有构成英语句子，如{quote}"
warning.rare_words:
  en: "Rare words seem to be put in for show and do not fit their sentences: {words}. They earn no credit."
  zh: "有些生僻词像是刻意堆砌的，与句子不符：{words}。这些词不会得分。"

suggestion.fix_errors.title: {en: "Check your {kind}", zh: "检查{kind}"}
suggestion.fix_errors:
  en: "{count:error of this kind was/errors of this kind were} found. {rule} You wrote {wrong}; write {right}."
  zh: "这类错误共 {count} 处。{rule}你写的是{wrong}，应改为{right}。"
