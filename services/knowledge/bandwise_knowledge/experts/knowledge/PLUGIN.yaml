name: knowledge
title: {en: Knowledge bases, zh: 知识库}
description: Answers a factual question from the courses and the school's documents, with citations.
intents:
  - name: look_up
    description: >-
      A factual question about the exam, English, a course's subject or the school's rules: what something is, how many,
      whether it is allowed, or what a lesson or document says.
    command: ask
    keywords: [knowledge base, according to the course, in the handbook, 知识库, 课程里怎么说, 资料里]
    examples:
      - How many words do I need for Task 2?
      - How long does the writing test last?
      - What are the four marking criteria?
      - What is the difference between Academic and General Training?
      - What does lexical resource mean?
      - Is there a penalty for writing too little?
      - Am I allowed to use contractions in an essay?
      - Can I use American spelling in the exam?
      - Does Task 1 need a conclusion?
      - Is "information" countable?
      - What is a comma splice?
      - How is the overall band calculated?
      - Which tense is used to describe a process?
      - How should a formal letter end?
      - How many paragraphs should an essay have?
      - What does the course say about memorised phrases?
      - Look up the rules on late homework in our documents.
      - Where in the notes does it mention the overview?
      - When is the deadline, according to the school's guide?
      - What is the time complexity of binary search?
      - Define a hash table.
      - 大作文最少要写多少词？
      - 写作考试一共多长时间？
      - 雅思写作的评分标准有哪几项？
      - 学术类和培训类有什么区别？
      - 连贯与衔接是什么意思？
      - 字数不够会扣分吗？
      - 作文里可以用缩写吗？
      - 考试能不能用美式拼写？
      - 小作文需要写结尾段吗？
      - advice 是可数名词吗？
      - 什么是定语从句？
      - 写作总分是怎么算出来的？
      - 流程图一般用什么时态？
      - 正式信件的落款是什么？
      - 一篇作文应该分几段？
      - 课程里关于模板是怎么说的？
      - 查一下学校文件里对迟交作业的规定。
      - 讲义中哪里提到了概述段？
      - 手册上写的截止日期是哪天？
      - 二分查找的时间复杂度是多少？
      - 哈希表的定义是什么？
      - 被动语态怎么用？
      - however 和 but 的用法有什么不同？
      - 分号该怎么用？
      - 结尾段怎么写？
      - How do I use a semicolon?
      - 地图题怎么写？
      - 词汇量太小怎么办？
      - 怎样才能考到六点五分？
      - Can I begin a paragraph with a question?
      - Should I write a conclusion in Task 1?
      - I need some help with Task 2.
      - How can I improve my spelling?
      - I don't know how to start a letter.
      - Should I include my own view in a report?
