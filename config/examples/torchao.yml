# torchao's conventions. Save as .github/labelbot.yml.
# A PR needs a `module: X` label, and `module: not user facing` keeps it out of the notes.

gate:
  mode: block

labels:
  area_prefixes: ["module:"]
  skip: ["module: not user facing", "topic: not user facing"]

commands:
  # Label commands keep working as people know them. The rest stay with the merge bot.
  handles: [labelbot, pytorchbot]
  ignore_verbs: [merge, revert, rebase, cherry-pick, drci, close]
  reserved_labels: ["ciflow/*"]

notes:
  group_by: area
  sections:
    - {title: BC breaking, topics: [bc breaking]}
    - {title: Security, topics: [security]}
    - {title: Deprecations, topics: [deprecation]}
  areas:
    - {title: Core}
    - {title: Inference}
    - {title: Training}
    - {title: Quantization-aware training, areas: [qat]}
    - {title: PT2E quantization, areas: ["pt2e*"], title_prefixes: [PT2E]}
    - {title: Optimizers, areas: [optimizer]}

ci:
  enabled: true
  links:
    - {text: Test results and artifacts, url: "https://hud.pytorch.org/pr/{owner}/{repo}/{number}"}
  never_flaky: ["*ruff*", "*lint*"]
