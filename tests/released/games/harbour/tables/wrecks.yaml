title: Wrecks
footnote: Salvage is shared.
columns:
  name: {label: Wreck}
  layout: {label: Layout, type: plan}
rows:
  - {id: raft, name: Lost Raft, layout: raft}
