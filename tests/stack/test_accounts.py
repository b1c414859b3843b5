import importlib
import pkgutil
import re
from uuid import uuid4

import owned
import pytest
from support import SHORT, anonymous, database, eventually

from benchmarks.stacks import PASSWORD, Member, client_of

OPEN_ROUTES = {"/auth/accept", "/auth/link", "/auth/sign-in", "/auth/sign-out"}


def sign_in(browser, member, password=PASSWORD):
    return browser.post("/auth/sign-in", json={"name": f" {member.account['name'].upper()}", "password": password})


def belongings(stack, member, secret):
    """Each feature's file in tests/owned stores something private, and gives the ids that its routes take."""
    private, shared = {}, set()
    for feature in pkgutil.iter_modules(owned.__path__):
        module = importlib.import_module(f"owned.{feature.name}")
        private |= module.make(stack, member, secret)
        shared |= getattr(module, "SHARED", set())
    return private, shared


def test_every_route_refuses_strangers_and_hides_other_accounts_work(stack, member):
    """A new route with a new kind of id fails here until tests/owned gives the owner one."""
    secret, intruder = uuid4().hex, Member(stack)
    private, shared = belongings(stack, member, secret)
    paths = anonymous(stack).get("/openapi.json").json()["paths"]
    operations = [(method, path) for path, methods in paths.items() for method in methods]
    assert {path for path in paths if not path.startswith("/api/")} == OPEN_ROUTES and len(operations) >= 20
    # The intruder's own account goes last.
    for method, path in sorted(operations, key=lambda operation: operation == ("delete", "/api/account")):
        if path in OPEN_ROUTES:
            continue
        url = path.format(**dict.fromkeys(shared, "any") | private)
        assert anonymous(stack).request(method, url).status_code == 401, path
        answer = intruder.http.request(method, url, json={} if method in ("post", "put", "patch") else None)
        if path.startswith("/api/admin/"):
            assert answer.status_code == 403, path
        elif any(f"{{{name}}}" in path for name in private):
            assert answer.status_code == 404, path
            assert client_of(stack).http.request(method, url).status_code == 404, path
            assert method != "get" or member.http.get(url).status_code == 200, path
        assert not any(value in answer.text for value in [secret, *private.values()]), path
    assert member.call("GET", f"/api/assessments/{private['assessment_id']}")["learner"] == secret
    revision = Member(stack).http.post("/api/assessments", json=SHORT | {"revises": private["assessment_id"]})
    assert revision.status_code == 404


def test_what_each_feature_stores_is_exported_and_then_deleted(stack, member):
    private, _ = belongings(stack, member, secret := uuid4().hex)
    exported = member.http.get("/api/account/export").text
    assert [name for name, value in private.items() if value not in exported] == []
    member.call("DELETE", "/api/account")
    stored = database(stack)

    def traces():
        names = set(stored.list_collection_names()) - {"erasures", "rate_counters"}
        return [name for name in names if re.search(f"{secret}|{member.account['id']}", str(list(stored[name].find())))]

    eventually(lambda: not traces(), 30)


def test_a_password_gives_a_guarded_cookie_until_signing_out(stack, member):
    browser = anonymous(stack)
    cookie = sign_in(browser, member).headers["set-cookie"].lower()
    assert "httponly" in cookie and "samesite=strict" in cookie
    token = browser.cookies["bandwise_session"]
    assert browser.get("/api/account").json() == member.account
    browser.post("/auth/sign-out")
    assert anonymous(stack).get("/api/account", headers={"Cookie": f"bandwise_session={token}"}).status_code == 401


def test_secrets_are_stored_hashed_and_a_key_can_be_revoked(stack, member):
    own = {"account": member.account["id"]}
    stored = str([*database(stack).accounts.find(own), *database(stack).credentials.find(own)])
    assert "$argon2id$" in stored and PASSWORD not in stored and member.key not in stored
    member.call("DELETE", f"/api/account/keys/{member.key_id}")
    assert client_of(stack, "gateway-2", member.key).http.get("/api/account").status_code == 401


def test_an_invitation_works_once_and_only_as_an_invitation(stack, admin):
    name = uuid4().hex
    token = admin.call("POST", "/api/admin/accounts", {"name": name})["token"]
    assert client_of(stack, key=token).http.get("/api/account").status_code == 401
    tries = [
        anonymous(stack).post("/auth/accept", json={"token": token, "password": word})
        for word in ("short", PASSWORD, PASSWORD)
    ]
    assert [answer.status_code for answer in tries] == [422, 200, 403]
    assert admin.http.post("/api/admin/accounts", json={"name": name.upper()}).status_code == 409


def test_a_new_password_needs_the_old_one_and_ends_other_sessions(stack, member):
    sign_in(browser := anonymous(stack), member)
    change = {"current": "a wrong guess", "new": "a brand new password"}
    assert member.http.put("/api/account/password", json=change).status_code == 401
    assert member.http.put("/api/account/password", json=change | {"current": PASSWORD}).status_code == 200
    assert browser.get("/api/account").status_code == 401
    assert [sign_in(browser, member, word).status_code for word in (PASSWORD, change["new"])] == [401, 200]


def test_the_sign_in_throttle_holds_across_gateways(stack, member):
    browsers = [anonymous(stack, name) for name in ("gateway", "gateway-2")]
    assert {sign_in(browsers[attempt % 2], member, "a wrong guess").status_code for attempt in range(10)} == {401}
    assert [sign_in(browser, member).status_code for browser in browsers] == [429, 429]


def test_the_rate_limit_holds_across_gateways(stack, member):
    member.call("GET", "/api/account")
    counter = {"_id": {"$regex": member.account["id"]}}
    assert database(stack).rate_counters.update_one(counter, {"$set": {"count": 1198}}).matched_count == 1
    answers = [client_of(stack, name, member.key).http.get("/api/account") for name in ("gateway", "gateway-2") * 2]
    assert [answer.status_code for answer in answers] == [200, 200, 429, 429]
    assert answers[-1].json()["maximum"] == 1200 and 0 < int(answers[-1].headers["retry-after"]) <= 60


@pytest.mark.parametrize(
    ("headers", "status"),
    [({"Host": "rebound.example"}, 400), ({"Origin": "https://other.example"}, 403), ({"Origin": "null"}, 403)],
)
def test_other_hosts_and_origins_are_refused(stack, admin, headers, status):
    assert admin.http.get("/api/account", headers=headers).status_code == status
    own = admin.http.get("/api/account", headers={"Origin": stack.state.url})
    assert own.status_code == 200 and own.headers["content-security-policy"].startswith("default-src 'none'")


def test_an_export_holds_everything_and_no_secret(member):
    result = member.assess(essay=f"My title\r\n{SHORT['essay']}")
    member.call("POST", "/api/batches", {"essays": [{"essay": f"Essay {number}."} for number in range(55)]})
    response = member.http.get("/api/account/export")
    exported = response.json()
    (ours,) = [item for item in exported["assessments"] if item["id"] == result["id"]]
    assert ours["original"].startswith("My title\r\n") and ours["report"] == result["report"]
    assert [len(exported[name]) for name in ("accounts", "batches", "assessments")] == [1, 1, 56]
    assert not re.search('argon2|"digest"', response.text)


def test_the_built_in_admin_keeps_what_it_stores_after_deleting_its_data(stack, admin):
    before = admin.assess(**SHORT)["id"]
    admin.call("DELETE", "/api/account")
    after = admin.assess(**SHORT)["id"]
    eventually(lambda: not database(stack).erasures.count_documents({"account": "admin", "repeats": 0}))
    assert [item["id"] for item in admin.call("GET", "/api/assessments")["items"]] == [after] != [before]
