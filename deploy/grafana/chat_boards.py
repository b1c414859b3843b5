"""The dashboards of the chat, and of what its experts draw on."""

from grafana_foundation_sdk.builders.dashboard import Dashboard

from deploy.grafana.panels import DOTS, WAIT, WORK, board, chart, count, mean, percentile, query, rate

TURN, SEARCH = "bandwise_chat_turn_seconds", "bandwise_knowledge_search_seconds"
CHATTING = 'consumer=~"expert-.*|.*-turns"'


def chat() -> Dashboard:
    return board(
        "chat",
        "the chat",
        chart(
            "Time to first token",
            f"From a message to the first word of its reply or reasoning, at the gateway. {DOTS}",
            "s",
            *(percentile(rank, "bandwise_chat_first_token_seconds", "", "service") for rank in (50, 95, 99)),
        ),
        chart(
            "Whole turn",
            f"From a message to its stored reply. {DOTS}",
            "s",
            *(percentile(rank, TURN, "", "status") for rank in (50, 95)),
        ),
        chart("Turns", "A partial one lacks an expert's part.", "ops", rate(f"{TURN}_count", "status"), stacked=True),
        chart(
            "Intents",
            "By the stage of the funnel that settled them. Each that reaches the LLM delays the first token.",
            "ops",
            rate("bandwise_chat_intents_total", "stage"),
            stacked=True,
        ),
        chart("Experts' tasks", "By how each ended.", "ops", rate("bandwise_chat_tasks_total", "expert, outcome")),
        chart(
            "Queue wait and work, by expert",
            "The mean for a task. The supervisor's work includes its wait for the experts.",
            "s",
            mean(WAIT, CHATTING, "consumer", "waiting"),
            mean(WORK, CHATTING, "consumer", "working"),
        ),
        chart(
            "Calls between services",
            f"Searches, and those of the Study and Admin pages. {DOTS}",
            "s",
            percentile(95, "bandwise_call_seconds", "", "call"),
        ),
        chart(
            "Answers to exercises",
            "By the exercise's origin and the verdict. An upheld one was in doubt, and its learner called it right.",
            "short",
            count("bandwise_practice_answers_total", "origin, verdict"),
        ),
        chart("Parts of packs", "By what made each.", "short", count("bandwise_pack_parts_total", "part, engine")),
    )


def tools() -> Dashboard:
    return board(
        "tools",
        "knowledge, tools and integrations",
        chart(
            "Knowledge search",
            "Inside the service. A marking agent waits 2 s at most for passages.",
            "s",
            *(percentile(rank, SEARCH, "", "service").exemplar(False) for rank in (50, 95)),
        ),
        chart("Searches", "For the chat, the API and the marking agents.", "ops", rate(f"{SEARCH}_count", "service")),
        chart(
            "Documents indexed",
            "A postponed one waits for the embedding endpoint.",
            "short",
            count("bandwise_knowledge_documents_total", "outcome"),
        ),
        chart(
            "Tool time",
            f"Of an MCP call, a skill, a script or a web search. {DOTS}",
            "s",
            percentile(95, "bandwise_tool_seconds", "", "kind"),
        ),
        chart("Tool calls", "By outcome.", "ops", rate("bandwise_tool_calls_total", "kind, outcome")),
        chart(
            "/mcp",
            "Other programs' calls of Bandwise's tools.",
            "ops",
            rate("bandwise_mcp_endpoint_calls_total", "tool, outcome"),
        ),
        chart(
            "The campus server", "Empty unless it runs.", "ops", rate("bandwise_campus_calls_total", "tool, outcome")
        ),
        chart("DingTalk messages", "By outcome.", "ops", rate("bandwise_dingtalk_messages_total", "outcome")),
        chart(
            "DingTalk connections",
            "One for each gateway, while the bot is on.",
            "short",
            query("sum(bandwise_dingtalk_connected)", "connected"),
        ),
    )
