# For `promtool test rules`. Samples are a minute apart.
rule_files: [alerts.yaml]
tests:
  - name: a service is down when its last replica vanishes, and not when one of two fails
    interval: 1m
    input_series:
      - {series: 'up{job="bandwise", service="tutor", instance="a"}', values: 1x10 stale}
      - {series: 'up{job="bandwise", service="language", instance="b"}', values: 0x30}
      - {series: 'up{job="bandwise", service="language", instance="c"}', values: 1x30}
    alert_rule_test:
      - {alertname: BandwiseServiceDown, eval_time: 12m, exp_alerts: []}
      - alertname: BandwiseServiceDown
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: critical, service: tutor}
            exp_annotations: {summary: "No replica of tutor answers."}

  - name: the supervisors stop reporting the streams
    interval: 1m
    input_series:
      - {series: 'bandwise_stream_messages{stream="JOBS"}', values: 0x10 stale}
    alert_rule_test:
      - {alertname: BandwiseBusUnreadable, eval_time: 12m, exp_alerts: []}
      - alertname: BandwiseBusUnreadable
        eval_time: 15m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: "No supervisor can read JetStream, so nothing is being marked."}

  - name: server errors count, and refusals do not
    interval: 1m
    input_series:
      - {series: 'bandwise_http_seconds_count{status="200"}', values: 0+100x30}
      - {series: 'bandwise_http_seconds_count{status="429"}', values: 0+50x30}
      - {series: 'bandwise_http_seconds_count{status="503"}', values: 0x15 20+20x14}
    alert_rule_test:
      - {alertname: BandwiseRequestsFailing, eval_time: 15m, exp_alerts: []}
      - alertname: BandwiseRequestsFailing
        eval_time: 28m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: "Over 5% of requests fail. Check MongoDB and the gateway's log."}

  - name: one skip is enough
    interval: 1m
    input_series:
      - {series: 'bandwise_agents_skipped_total{agent="scoring"}', values: 0x10 1x10}
      - {series: 'bandwise_agents_skipped_total{agent="tutor"}', values: 7x21}
    alert_rule_test:
      - {alertname: BandwiseAgentSkipped, eval_time: 10m, exp_alerts: []}
      - alertname: BandwiseAgentSkipped
        eval_time: 12m
        exp_alerts:
          - exp_labels: {severity: warning, agent: scoring}
            exp_annotations: {summary: "Reports were made without scoring."}

  - name: one dead letter is enough
    interval: 1m
    input_series:
      - {series: 'bandwise_stream_messages{stream="DEAD_LETTERS"}', values: 0x5 1x5}
      - {series: 'bandwise_stream_messages{stream="JOBS"}', values: 40x11}
    alert_rule_test:
      - {alertname: BandwiseDeadLetters, eval_time: 5m, exp_alerts: []}
      - alertname: BandwiseDeadLetters
        eval_time: 7m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "Work was given up. See `bandwise dead-letters`."}

  - name: single essays must not wait, though batches may
    interval: 1m
    input_series:
      - {series: 'bandwise_queue_wait_seconds_bucket{consumer="language-local-single", le="5.0"}', values: 0+10x15 150x20}
      - {series: 'bandwise_queue_wait_seconds_bucket{consumer="language-local-single", le="10.0"}', values: 0+10x36}
      - {series: 'bandwise_queue_wait_seconds_bucket{consumer="language-local-single", le="+Inf"}', values: 0+10x36}
      - {series: 'bandwise_queue_wait_seconds_bucket{consumer="language-local-batch", le="5.0"}', values: 0x36}
      - {series: 'bandwise_queue_wait_seconds_bucket{consumer="language-local-batch", le="10.0"}', values: 0+10x36}
      - {series: 'bandwise_queue_wait_seconds_bucket{consumer="language-local-batch", le="+Inf"}', values: 0+10x36}
    alert_rule_test:
      - {alertname: BandwiseSingleEssaysWaiting, eval_time: 15m, exp_alerts: []}
      - alertname: BandwiseSingleEssaysWaiting
        eval_time: 35m
        exp_alerts:
          - exp_labels: {severity: warning, consumer: language-local-single}
            exp_annotations: {summary: "Single essays wait over 5 s for language-local-single. It needs more replicas."}

  - name: a queue that moves is not stuck, however long
    interval: 1m
    input_series:
      - {series: 'bandwise_consumer_lag{consumer="tutor-llm-batch", state="waiting"}', values: 3x30}
      - {series: 'bandwise_messages_total{consumer="tutor-llm-batch"}', values: 9x30}
      - {series: 'bandwise_consumer_lag{consumer="language-local-batch", state="waiting"}', values: 5000x30}
      - {series: 'bandwise_messages_total{consumer="language-local-batch"}', values: 0+200x30}
    alert_rule_test:
      - {alertname: BandwiseConsumerStuck, eval_time: 10m, exp_alerts: []}
      - alertname: BandwiseConsumerStuck
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: warning, consumer: tutor-llm-batch}
            exp_annotations: {summary: "tutor-llm-batch has work and finishes none."}

  - name: a stream nears its limit
    interval: 1m
    input_series:
      - {series: 'bandwise_stream_fullness_ratio{stream="JOBS"}', values: 0.7x10 0.9x10}
    alert_rule_test:
      - {alertname: BandwiseStreamFilling, eval_time: 10m, exp_alerts: []}
      - alertname: BandwiseStreamFilling
        eval_time: 18m
        exp_alerts:
          - exp_labels: {severity: warning, stream: JOBS}
            exp_annotations: {summary: "JOBS is nearly full, and will drop its oldest messages."}

  - name: the LLM's credit runs out
    interval: 1m
    input_series:
      - {series: 'bandwise_llm_calls_total{outcome="ok"}', values: 0+50x15 750x20}
      - {series: 'bandwise_llm_calls_total{outcome="timeout"}', values: 0+1x36}
      - {series: 'bandwise_llm_calls_total{outcome="no_credit"}', values: 0x15 10+10x20}
    alert_rule_test:
      - {alertname: BandwiseLlmFailing, eval_time: 15m, exp_alerts: []}
      - alertname: BandwiseLlmFailing
        eval_time: 35m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "Over 20% of LLM calls fail. See `bandwise doctor`."}

  - name: the first token comes late
    interval: 1m
    input_series:
      - {series: 'bandwise_chat_first_token_seconds_bucket{le="10.0"}', values: 0+10x15 150x20}
      - {series: 'bandwise_chat_first_token_seconds_bucket{le="20.0"}', values: 0+10x36}
      - {series: 'bandwise_chat_first_token_seconds_bucket{le="+Inf"}', values: 0+10x36}
    alert_rule_test:
      - {alertname: BandwiseChatSlow, eval_time: 15m, exp_alerts: []}
      - alertname: BandwiseChatSlow
        eval_time: 35m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "Learners wait over 10 s for a reply's first word."}

  - name: one expert fails, and tasks that learners stop do not count
    interval: 1m
    input_series:
      - {series: 'bandwise_chat_tasks_total{expert="pack", outcome="done"}', values: 0+10x40}
      - {series: 'bandwise_chat_tasks_total{expert="pack", outcome="failed"}', values: 0x20 10+10x19}
      - {series: 'bandwise_chat_tasks_total{expert="tutoring", outcome="stopped"}', values: 0+90x40}
    alert_rule_test:
      - {alertname: BandwiseExpertFailing, eval_time: 20m, exp_alerts: []}
      - alertname: BandwiseExpertFailing
        eval_time: 38m
        exp_alerts:
          - exp_labels: {severity: warning, expert: pack}
            exp_annotations: {summary: "Over 20% of the pack expert's tasks fail."}

  - name: partial turns count, and stopped ones do not
    interval: 1m
    input_series:
      - {series: 'bandwise_chat_turn_seconds_count{status="complete"}', values: 0+10x40}
      - {series: 'bandwise_chat_turn_seconds_count{status="stopped"}', values: 0+10x40}
      - {series: 'bandwise_chat_turn_seconds_count{status="partial"}', values: 0x20 10+10x19}
    alert_rule_test:
      - {alertname: BandwiseTurnsFailing, eval_time: 20m, exp_alerts: []}
      - alertname: BandwiseTurnsFailing
        eval_time: 38m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: "Over 10% of the chat's turns fail, wholly or in part."}

  - name: searches slow down
    interval: 1m
    input_series:
      - {series: 'bandwise_knowledge_search_seconds_bucket{le="1.5"}', values: 0+10x15 150x20}
      - {series: 'bandwise_knowledge_search_seconds_bucket{le="2.5"}', values: 0+10x36}
      - {series: 'bandwise_knowledge_search_seconds_bucket{le="+Inf"}', values: 0+10x36}
    alert_rule_test:
      - {alertname: BandwiseKnowledgeSearchSlow, eval_time: 15m, exp_alerts: []}
      - alertname: BandwiseKnowledgeSearchSlow
        eval_time: 35m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "Most searches take over 1.5 s. At 2 s the agents mark without passages."}

  - name: one bad file is no alarm, and an endpoint that is down is
    interval: 1m
    input_series:
      - {series: 'bandwise_knowledge_documents_total{outcome="ready"}', values: 0+5x30}
      - {series: 'bandwise_knowledge_documents_total{outcome="failed"}', values: 0x10 1x19}
      - {series: 'bandwise_knowledge_documents_total{outcome="postponed"}', values: 0x20 4x9}
    alert_rule_test:
      - {alertname: BandwiseIndexingFailing, eval_time: 20m, exp_alerts: []}
      - alertname: BandwiseIndexingFailing
        eval_time: 23m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "Documents are not being indexed. The configuration centre gives each one's cause."}

  - name: an MCP server dies while skills work
    interval: 1m
    input_series:
      - {series: 'bandwise_tool_calls_total{kind="skill", outcome="ok"}', values: 0+50x50}
      - {series: 'bandwise_tool_calls_total{kind="mcp", outcome="ok"}', values: 0+5x20 100x29}
      - {series: 'bandwise_tool_calls_total{kind="mcp", outcome="failed"}', values: 0x20 5+5x29}
    alert_rule_test:
      - {alertname: BandwiseToolsFailing, eval_time: 25m, exp_alerts: []}
      - alertname: BandwiseToolsFailing
        eval_time: 48m
        exp_alerts:
          - exp_labels: {severity: warning, kind: mcp}
            exp_annotations: {summary: "Most mcp calls fail."}

  - name: one gateway is enough for DingTalk, and none is needed once the bot is off
    interval: 1m
    input_series:
      - {series: 'bandwise_dingtalk_connected{instance="a"}', values: 1x5 0x24}
      - {series: 'bandwise_dingtalk_connected{instance="b"}', values: 1x15 0x14}
      - {series: 'bandwise_dingtalk_enabled{instance="a"}', values: 1x25 0x4}
    alert_rule_test:
      - {alertname: BandwiseDingTalkDisconnected, eval_time: 15m, exp_alerts: []}
      - {alertname: BandwiseDingTalkDisconnected, eval_time: 27m, exp_alerts: []}
      - alertname: BandwiseDingTalkDisconnected
        eval_time: 23m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "No gateway is connected to DingTalk."}
