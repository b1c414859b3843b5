# Each replacement must fit wherever the phrase can stand.
informal:
  a lot of people: many people
  lots of people: many people
  lots of: plenty of
  kids: children
  guys: people
  gonna: going to
  wanna: want to
  don't: do not
  doesn't: does not
  didn't: did not
  can't: cannot
  won't: will not
  isn't: is not
  aren't: are not
  shouldn't: should not
  couldn't: could not
  wouldn't: would not
  they're: they are
  pretty much: almost
  way more: far more
  way too: far too
  tons of: plenty of
  okay: acceptable
  figure out: work out
vague:
  very important: essential
  really important: essential
  very big: enormous
  very small: tiny
  very bad: harmful
  very good: excellent
  very expensive: costly
  very tired: exhausted
  very happy: delighted
  very difficult: demanding
  very useful: invaluable
  more and more people: a growing number of people
  more and more popular: increasingly popular
  more and more important: increasingly important
  more and more common: increasingly common
  a lot of reasons: several reasons
  a lot of money: a great deal of money
  a lot of time: a great deal of time
  big problem: serious problem
  big problems: serious problems
  big difference: marked difference
  big change: major change
  big changes: major changes
  big increase: sharp increase
  big impact: profound impact
  big role: central role
  bad effect: harmful effect
  bad effects: harmful effects
  bad influence: harmful influence
  good effect: positive effect
  good effects: benefits
  good thing: positive development
  bad thing: drawback
  good way: effective way
  good idea: sensible idea
  good job: rewarding job
  good for health: beneficial to health
  get a job: find employment
  get money: earn money
  old people: older people
  went up a lot: rose sharply
  went down a lot: fell sharply
  increased a lot: rose sharply
  decreased a lot: fell sharply
  stayed the same: remained stable
alternatives:
  people: individuals, residents, the public
  children: young people, youngsters, pupils
  students: learners, pupils, undergraduates
  important: essential, vital, significant
  problem: issue, difficulty, concern
  problems: issues, difficulties, concerns
  good: positive, valuable, worthwhile
  bad: harmful, damaging, poor
  big: large, major, substantial
  money: funds, income, spending
  government: state, authorities
  governments: states, authorities
  countries: nations, states
  country: nation, state
  companies: firms, businesses, employers
  workers: employees, staff
  employees: workers, staff
  jobs: posts, occupations, careers
  advantages: benefits, merits
  disadvantages: drawbacks, downsides
  benefits: advantages, gains
  think: believe, argue, feel
  things: aspects, factors, items
  cities: urban areas, urban centres
  increased: rose, grew, climbed
  decreased: fell, declined, dropped
  percentage: proportion, share
  proportion: share, percentage
  shows: illustrates, indicates
  highest: greatest, largest
  stage: step, phase
  built: constructed, added
