"""Uses the chat, knowledge, tools and each integration, so that their charts have something to show."""

import time

from campus_support import with_mcp
from chatting import ask
from dingtalk_stand_in import CLIENT_ID, CLIENT_SECRET
from learners import answer
from scripted_llm import Reply
from support import eventually
from tool_stand_ins import connected


def chatter(request):
    """It looks up the to-dos if it is offered tools."""
    if request.get("tools") and request["messages"][-1]["role"] != "tool":
        return Reply(tool_call={"name": "list_todos", "arguments": "{}"}, finish="tool_calls")
    return Reply("Here it is [1].")


def put_through_chat_and_tools(stack, client, llm, dingtalk):
    llm.play(chatter)
    bot = {"client_id": CLIENT_ID, "client_secret": CLIENT_SECRET, "api_url": dingtalk.url}
    client.call("PUT", "/api/admin/dingtalk", bot)
    eventually(lambda: dingtalk.sockets)
    documents = f"/api/admin/knowledge/{client.call('POST', '/api/admin/knowledge', {'name': 'Rules'})['id']}/documents"
    campus_key = stack.services["campus"]["environment"]["BANDWISE_CAMPUS_KEY"]
    with connected(client, f"http://{stack.address('campus')}:8000/mcp", campus_key):
        for turn in range(2):  # a series that is born in the first round rises in the second
            client.http.post(documents, params={"name": f"{turn}.txt"}, content="Bring a pencil.").raise_for_status()
            assert ask(client, "/ask What is cohesion?").reply["citations"]
            client.call("POST", "/api/packs", {"topic": "articles", "parts": ["mind_map"]})
            for item in client.call("GET", "/api/practice", topic="article")["items"]:
                answer(client, item, "a wrong answer")
            url = f"http://{stack.address('nginx')}:8080/mcp"
            assert not with_mcp(url, stack.key, lambda mcp: mcp.call_tool("read_progress", {})).is_error
            dingtalk.push(dingtalk.message("learner", "/tool list_todos"))
            eventually(lambda turn=turn: len(dingtalk.replies["learner"]) > turn)
            time.sleep(2)
