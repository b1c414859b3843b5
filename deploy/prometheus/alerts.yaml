groups:
  - name: bandwise
    rules:
      # A service with no replica leaves discovery, so it is known only by having been there.
      - alert: BandwiseServiceDown
        expr: |
          group by (service) (last_over_time(up{job="bandwise"}[1d]))
            unless group by (service) (up{job="bandwise"} == 1)
        for: 2m
        labels: {severity: critical}
        annotations: {summary: "No replica of {{ $labels.service }} answers."}

      - alert: BandwiseBusUnreadable
        expr: absent(bandwise_stream_messages)
        for: 3m
        labels: {severity: critical}
        annotations: {summary: "No supervisor can read JetStream, so nothing is being marked."}

      - alert: BandwiseRequestsFailing
        expr: |
          sum(rate(bandwise_http_seconds_count{status=~"5.."}[5m])) / sum(rate(bandwise_http_seconds_count[5m])) > 0.05
        for: 5m
        labels: {severity: critical}
        annotations: {summary: "Over 5% of requests fail. Check MongoDB and the gateway's log."}

      - alert: BandwiseAgentSkipped
        expr: sum by (agent) (increase(bandwise_agents_skipped_total[10m])) > 0
        labels: {severity: warning}
        annotations: {summary: "Reports were made without {{ $labels.agent }}."}

      - alert: BandwiseDeadLetters
        expr: max(bandwise_stream_messages{stream="DEAD_LETTERS"}) > 0
        labels: {severity: warning}
        annotations: {summary: "Work was given up. See `bandwise dead-letters`."}

      - alert: BandwiseSingleEssaysWaiting
        expr: |
          histogram_quantile(0.95,
            sum by (le, consumer) (rate(bandwise_queue_wait_seconds_bucket{consumer=~".*-single"}[5m]))) > 5
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "Single essays wait over 5 s for {{ $labels.consumer }}. It needs more replicas."}

      - alert: BandwiseConsumerStuck
        expr: |
          max by (consumer) (bandwise_consumer_lag{state="waiting"}) > 0
            unless sum by (consumer) (rate(bandwise_messages_total[5m])) > 0
        for: 15m
        labels: {severity: warning}
        annotations: {summary: "{{ $labels.consumer }} has work and finishes none."}

      - alert: BandwiseStreamFilling
        expr: max by (stream) (bandwise_stream_fullness_ratio) > 0.8
        for: 5m
        labels: {severity: warning}
        annotations: {summary: "{{ $labels.stream }} is nearly full, and will drop its oldest messages."}

      - alert: BandwiseLlmFailing
        expr: |
          sum(rate(bandwise_llm_calls_total{outcome!="ok"}[10m])) / sum(rate(bandwise_llm_calls_total[10m])) > 0.2
        for: 5m
        labels: {severity: warning}
        annotations: {summary: "Over 20% of LLM calls fail. See `bandwise doctor`."}

      - alert: BandwiseChatSlow
        expr: histogram_quantile(0.95, sum by (le) (rate(bandwise_chat_first_token_seconds_bucket[5m]))) > 10
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "Learners wait over 10 s for a reply's first word."}

      - alert: BandwiseExpertFailing
        expr: |
          sum by (expert) (rate(bandwise_chat_tasks_total{outcome="failed"}[10m]))
            / sum by (expert) (rate(bandwise_chat_tasks_total[10m])) > 0.2
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "Over 20% of the {{ $labels.expert }} expert's tasks fail."}

      # An expert that is away counts no task, so only the supervisor sees these.
      - alert: BandwiseTurnsFailing
        expr: |
          sum(rate(bandwise_chat_turn_seconds_count{status=~"failed|partial"}[10m]))
            / sum(rate(bandwise_chat_turn_seconds_count[10m])) > 0.1
        for: 10m
        labels: {severity: critical}
        annotations: {summary: "Over 10% of the chat's turns fail, wholly or in part."}

      - alert: BandwiseKnowledgeSearchSlow
        expr: histogram_quantile(0.5, sum by (le) (rate(bandwise_knowledge_search_seconds_bucket[5m]))) > 1.5
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "Most searches take over 1.5 s. At 2 s the agents mark without passages."}

      - alert: BandwiseIndexingFailing
        expr: sum(increase(bandwise_knowledge_documents_total{outcome=~"failed|postponed"}[15m])) > 3
        labels: {severity: warning}
        annotations: {summary: "Documents are not being indexed. The configuration centre gives each one's cause."}

      - alert: BandwiseToolsFailing
        expr: |
          sum by (kind) (rate(bandwise_tool_calls_total{outcome="failed"}[15m]))
            / sum by (kind) (rate(bandwise_tool_calls_total[15m])) > 0.5
        for: 15m
        labels: {severity: warning}
        annotations: {summary: "Most {{ $labels.kind }} calls fail."}

      - alert: BandwiseDingTalkDisconnected
        expr: sum(bandwise_dingtalk_connected) == 0 and max(bandwise_dingtalk_enabled) == 1
        for: 5m
        labels: {severity: warning}
        annotations: {summary: "No gateway is connected to DingTalk."}
