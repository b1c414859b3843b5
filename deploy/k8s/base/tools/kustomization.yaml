resources: [../../templates/service]
nameSuffix: -tools
labels:
  - {pairs: {service: tools}, includeSelectors: true}
patches:
  - target: {kind: ScaledObject}
    patch: |
      - op: replace
        path: /spec/triggers
        value:
          - {type: nats-jetstream, metadata: {stream: TASKS, consumer: expert-search, lagThreshold: "12"}}
          - {type: nats-jetstream, metadata: {stream: TASKS, consumer: expert-skills, lagThreshold: "12"}}
          - {type: nats-jetstream, metadata: {stream: TASKS, consumer: expert-tools, lagThreshold: "12"}}
      - {op: add, path: /metadata/labels/scaled-by, value: lag}
  - target: {kind: Deployment}
    patch: |
      # The limit leaves room for the two processes that read attached spreadsheets, of up to 1.5 GB each.
      - op: add
        path: /spec/template/spec/containers/0/resources
        value: {requests: {cpu: 250m, memory: 384Mi}, limits: {cpu: 2, memory: 3584Mi}}
