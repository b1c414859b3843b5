reason.length:
  en: "The answer has {words} words, against a minimum of {minimum}."
  zh: "全文 {words} 词，题目要求至少 {minimum} 词。"
reason.opening:
  en: "The {sentences} sentences were read in order, from {quote}"
  zh: "全文共 {sentences} 个句子，以{quote}开篇。"
reason.longest_words: {en: "The longest words used are {words}.", zh: "文中最长的词是 {words}。"}
reason.sentence_lengths:
  en: "Sentences run from {shortest} to {longest} words."
  zh: "句子长度在 {shortest} 到 {longest} 词之间。"
