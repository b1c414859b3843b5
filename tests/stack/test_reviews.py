from support import ESSAY, EXAMPLES, SHORT, eventually, paused

from benchmarks.stacks import Member


def at(assessment, text):
    highlight = next(item for item in assessment["report"]["highlights"] if item["text"] == text)
    return {"start": highlight["start"], "end": highlight["end"]}


def review(member, assessment, **change):
    return member.call("PATCH", f"/api/assessments/{assessment['id']}/review", change)


def test_a_late_upgrade_undoes_none_of_a_review(stack, member):
    with paused(stack, "scoring"):
        partial = member.assess(**ESSAY, learner="A")
        marks = [
            {"action": "dismiss"} | at(partial, "need"),
            {"action": "edit", "replacement": "makes"} | at(partial, "earn"),
            {"action": "comment", "start": 0, "end": 8, "message": "Too common a start."},
        ]
        before = review(member, partial, marks=marks, overrides={"task_response": 3}, comment="See me.")

    def upgraded():
        found = member.call("GET", f"/api/assessments/{partial['id']}")
        return found if found["status"] == "complete" else None

    after = eventually(upgraded)
    shown = {item["text"]: item for item in after["review"]["highlights"]}
    assert before["status"] == "partial" and "need" not in shown and shown["earn"]["replacement"] == "makes"
    assert shown["Nowadays"]["message"] == "Too common a start." and after["review"]["comment"] == "See me."
    assert after["review"]["bands"]["task_response"] == 3 < after["report"]["task_response"]["score"]
    assert after["review"]["bands"]["overall"] < after["report"]["overall"]
    undone = review(member, after, marks=[marks[0] | {"action": "restore"}], overrides={"task_response": None})
    assert "need" in [item["text"] for item in undone["review"]["highlights"]]
    assert undone["review"]["bands"]["overall"] == after["report"]["overall"]


def test_a_bad_change_changes_nothing(member):
    url = f"/api/assessments/{member.assess(**SHORT)['id']}"
    changes = {
        "no_such_highlight": {"marks": [{"action": "dismiss", "start": 1, "end": 2}]},
        "outside_the_essay": {"marks": [{"action": "comment", "start": 1, "end": 9999, "message": "x"}]},
        "invalid_request": {"overrides": {"overall": 6.3}},
    }
    for code, change in changes.items():
        assert member.http.patch(f"{url}/review", json=change | {"comment": "lost"}).json()["code"] == code
    assert member.call("GET", url)["review"] is None


def test_a_comparison_tells_fixed_from_remaining_and_new(member):
    first = member.assess(**ESSAY)
    text = ESSAY["essay"].replace("he earn ", "he earns ").replace("big cities", "big citties")
    second = member.assess(**ESSAY | {"essay": text}, revises=first["id"])
    compared = member.call("GET", f"/api/assessments/{second['id']}/comparison")
    fixed, remaining, new = ([item["text"] for item in compared[part]] for part in ("fixed", "remaining", "new"))
    assert (fixed, new) == (["earn"], ["citties"]) and "need" in remaining
    assert [second["essay"][start:end].strip() for start, end in compared["added"]] == ["citties", "earns"]


def test_progress_counts_only_the_holders_first_drafts(member):
    *examples, last = list(EXAMPLES.values())[:5]
    counted = [member.assess(**example) for example in examples]
    member.assess(**last, revises=counted[0]["id"], learner="A")
    member.assess(**SHORT, revises=counted[0]["id"])
    member.assess(essay=examples[0]["essay"].replace("becuse", "because"))
    early = member.call("GET", "/api/progress")
    assert (len(early["points"]), early["not_counted"], early["readiness"]) == (4, 2, None)
    counted.append(member.assess(**last, seconds_taken=900))
    progress = member.call("GET", "/api/progress")
    assert [(point["id"], point["timed"]) for point in progress["points"]] == [
        (item["id"], item is counted[-1]) for item in counted
    ]
    bands, readiness = [item["report"]["overall"] for item in counted], progress["readiness"]
    assert readiness["low"] <= min(bands) and max(bands) <= readiness["high"] and readiness["timed"] == 1


def test_a_prompt_of_the_bank_brings_its_task_and_its_chart(member):
    bank = member.call("GET", "/api/prompts")
    assert len(bank) >= 60 and len({prompt["kind"] for prompt in bank}) == 12
    prompt = next(prompt for prompt in bank if prompt["kind"] == "bar")
    marked = member.assess(**SHORT, prompt_id=prompt["id"])
    assert (marked["task"], marked["chart"]["rows"]) == ("task1_academic", prompt["chart"]["rows"])
    assert member.http.post("/api/assessments", json=SHORT | {"prompt_id": "none"}).status_code == 422


def test_a_revision_gets_the_report_that_a_new_essay_gets(stack, member):
    member.assess(**ESSAY)
    revised = ESSAY | {"essay": ESSAY["essay"].replace("he earn ", "he earns ")}
    assert member.assess(**revised)["report"] == Member(stack).assess(**revised)["report"]
