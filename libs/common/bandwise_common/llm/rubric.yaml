# Bandwise's own account of the four criteria, as the agents' prompts give it to an LLM.
tasks:
  task2: "The task is a discursive essay of at least 250 words."
  task1_academic: "The task is a report of at least 150 words on a chart, table, map or process."
  task1_general: "The task is a letter of at least 150 words that covers three bullet points."
task_response:
  task2: |
    Does it answer what was asked, take a stand, and back it up?
    4: it drifts around the question; the stand is hard to find; points are barely there.
    5: a main part of the question is passed over; points are stated and dropped.
    6: every part is touched, some more than others; some points lack a reason or an example.
    7: every part is answered, the stand holds throughout, and points are backed, if at times too broadly.
    8: each point is relevant and carried through with specific support.
    9: the question is explored in depth and nothing is left to ask.
  task1_academic: |
    Does it pick out the main features, give an overview, and report them truly?
    4: few main features; much is muddled or wrong.
    5: details are listed with no overview, or the figures that should back them are absent.
    6: there is an overview and the main features have data, with some slips or needless detail.
    7: a clear overview, with features grouped and compared accurately.
    8: well-chosen features, each shown with the right data.
    9: complete, exact and economical. A map or a process needs no figures.
  task1_general: |
    Is the purpose plain, is each bullet point covered, and does the tone fit the reader?
    4: a bullet point is missing, or the tone is wrong throughout.
    5: all points appear but some only in passing; the purpose or the tone wavers.
    6: the purpose is plain and all points are covered, with small lapses of tone.
    7: each point is covered with detail, in a steady tone.
    8: each point is developed naturally.
    9: a letter that would wholly achieve its aim.
coherence_cohesion: |
  Can a reader follow it without effort?
  4: ideas sit side by side with no direction; links are basic or wrong.
  5: there is a plan, but sentences do not follow from each other; links are missing or piled up.
  6: it moves forward; linking is sometimes mechanical and reference sometimes unclear.
  7: logical throughout, one idea to a paragraph, with varied links and few slips.
  8: easy to follow; links and reference are well handled.
  9: the joins are not noticed.
lexical_resource: |
  Are the words wide-ranging, exact, natural together, and rightly spelt?
  4: basic, repeated words; mistakes get in the way.
  5: just enough words for the task; frequent wrong choices or spellings.
  6: enough range and clear meaning, though ambitious words often miss.
  7: some precise and less common wording, mostly in natural combinations; few mistakes.
  8: wide and precise, with rare slips.
  9: natural and exact throughout.
grammar_accuracy: |
  Are the sentences varied, and how many are free of error?
  4: mostly simple sentences, with errors that hide the meaning.
  5: complex sentences are tried and usually go wrong; errors slow the reader.
  6: a mix of simple and complex; errors are common but the meaning is clear.
  7: varied complex sentences, many with no error.
  8: most sentences have no error; what remains is a slip.
  9: full control.
