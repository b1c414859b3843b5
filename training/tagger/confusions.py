"""What learners write in place of the right word. A repeated choice is a likelier one."""


def _table(text: str) -> dict[str, list[str]]:
    rows = (row.split(":") for row in text.replace("\n", ";").split(";") if row.strip())
    return {right.strip(): [choice.replace("_", " ") for choice in wrong.split()] for right, wrong in rows}


PREPOSITIONS = _table("""
in: on on on at at at to of for into during by with from; on: in in in in at at to for of about with
at: in in in in on on to for; to: for for for in in at with on of into; for: to to to of of in on during about since
of: for for in in from about on to with; with: to to by by of in for on from; by: with with from in on for of
from: of of in by to since than at; about: of of on for to with in; into: in in to to on; as: like like than for that
than: then then that that as from of; during: in for while on at; since: from from for; between: among from in of
among: between in; over: in on during; through: by with in throw; until: to by; like: as as; within: in during
""")

GRAMMAR_WORDS = _table("""
a: the the the the an one; an: a a a the the; the: a a a a this their; this: these these that it the; these: this this
those: that these this; that: what what which who than it; some: any a; any: some no; no: not any; not: no
much: many many very; many: much much; few: little less; little: few; fewer: less; less: fewer least; more: most much
most: more more the_most most_of almost; other: another another others; another: other other an_other; others: other
every: all each; each: every all; all: every whole all_of; their: there there they his its her the them
its: it_'s it their
your: you you_'re the; my: me the; his: her he their; her: his she; our: us the are; there: their their it they
it: they this that he there them; they: it he them there their; them: it they their him; we: us; us: we our
me: I my; I: me; he: she it; she: he; him: he her; who: which which whom what; which: who what what that where witch
what: that which how; whose: who which; where: which that were when; when: if while where; how: what
themselves: themself them theirself; and: or but an; but: and; or: and; so: such very; such: so; because: because_of
although: despite however even; despite: although despite_of; while: during when; whether: if weather wether
however: but; too: to to very; very: too so much; to: too; if: when; also: too
will: would would; would: will will will; can: could could; could: can can can; should: must have; might: may can
""")

CONTENT_WORDS = _table("""
then: than; affect: effect; effect: affect; affects: effects; effects: affects; lose: loose lost; quite: quiet
quiet: quite; whole: all hole; weather: whether; were: where; here: hear; know: now no; now: know; think: thing
thing: think; things: thinks; thinks: things; live: leave life; leave: live let; choose: chose choice; chose: choose
though: thought; thought: though; accept: except; except: expect accept; rise: raise; raise: rise grow
number: amount amount quantity; amount: number quantity; percentage: percent percent; percent: percents percentage
job: work; work: job; jobs: works; make: do do let; makes: does; made: did done; making: doing; do: make make
doing: making; done: made; take: make do get bring; takes: spends needs; took: made; taking: making doing
get: take have become; got: took; go: come; went: came; come: go; came: went; say: tell speak talk; said: told
tell: say say talk; told: said; talk: speak say tell; speak: talk say; learn: study know; study: learn; teach: learn
see: look watch; look: see watch; watch: see look; hear: listen here; listen: hear; spend: pass waste cost use
pass: past; give: make do; pay: give spend; bring: take; keep: stay remain; stay: keep live; meet: know; find: found
high: big expensive tall; large: big high; big: high; great: big; small: little low few; low: small cheap little
good: well; well: good; better: more_good more_better best; best: better most_good; trip: travel; travel: trip
fun: funny; people: peoples persons person; home: house; house: home; way: form; first: firstly; last: latest
latest: last; lot: lots; become: be get; becomes: gets; have: make take get
""")

UNCOUNTABLE = frozenset(
    """information advice knowledge equipment furniture homework research evidence news money traffic pollution
    software luggage baggage progress work music staff feedback accommodation transport transportation stuff
    housework education technology food health employment entertainment waste damage behaviour behavior time
    experience training help vocabulary support energy water nature weather""".split()
)

# A preposition that learners add after a verb that takes none.
NEEDLESS_PREPOSITION = _table("""
discuss: about; mention: about; affect: on to; influence: on; enter: in to into; reach: to at; attend: to in; lack: of
contact: with to; marry: with; visit: to; answer: to; tell: to; ask: to; help: to; call: to; face: with to; join: in to
emphasise: on; emphasize: on; consider: about; approach: to; access: to; explain: about; describe: about; meet: with
give: to; teach: to; allow: to; harm: to; benefit: to; oppose: to; request: for; choose: for; show: about; enjoy: with
""")
