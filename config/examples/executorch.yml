# ExecuTorch's conventions. Save as .github/labelbot.yml.
# The rules give most changes an area, so the notes are well sectioned even with --offline.

gate:
  mode: block

commands:
  # Label commands keep working as people know them. The rest stay with the merge bot.
  handles: [labelbot, pytorchbot]
  ignore_verbs: [merge, revert, rebase, cherry-pick, drci, close]
  reserved_labels: ["ciflow/*"]

labels:
  skip: ["release notes: none", "topic: not user facing"]
  topics:
    breaking-change: bc breaking
    Semver-Major: bc breaking

rules:
  not_user_facing:
    enabled: true
    label: "release notes: none"
    paths:
      - "**/{test,tests,testing,androidTest,__tests__}/**"
      - "**/{test_*,*_test.*,conftest.py,pytest*.ini}"
      - "{.ci,.github,.githooks,.claude,shim,shim_et}/**"
      - "**/{TARGETS,BUCK,*.bzl}"
      - "{.*,CODEOWNERS,CLAUDE.md,torch_pin.py,version.txt}"
  add:
    - label: "release notes: none"
      title: '(?i)^\[release[ -]only|\b(docstrings?|lint(er|runner)?|mypy|pyre|buck2?|typos?)\b'

    - {label: "release notes: arm", title: "(?i)^arm backend"}
    - {label: "release notes: arm", any_file: ["{backends,examples}/arm/**"]}
    - {label: "release notes: cortex-m", any_file: ["backends/cortex_m/**"]}
    - {label: "release notes: apple", any_file: ["{backends,examples,extension}/apple/**", Package.swift]}
    - {label: "release notes: cadence", any_file: ["{backends,examples}/cadence/**"]}
    - {label: "release notes: cuda", any_file: ["backends/{cuda,aoti}/**", "examples/cuda/**"]}
    - {label: "release notes: mediatek", any_file: ["{backends,examples}/mediatek/**"]}
    - {label: "release notes: nxp", any_file: ["{backends,examples}/nxp/**"]}
    - {label: "release notes: openvino", any_file: ["{backends,examples}/openvino/**"]}
    - {label: "release notes: qualcomm", any_file: ["{backends,examples}/qualcomm/**"]}
    - {label: "release notes: samsung", any_file: ["{backends,examples}/samsung/**"]}
    - {label: "release notes: vulkan", any_file: ["{backends,examples}/vulkan/**"]}
    - {label: "release notes: xnnpack", any_file: ["{backends,examples}/xnnpack/**"]}
    - {label: "release notes: android", any_file: ["extension/android/**"]}
    - label: "release notes: llm"
      any_file: ["extension/{llm,asr,audio}/**", "examples/models/llama/**"]
    - label: "release notes: exir"
      any_file: ["{exir,export,schema}/**", "backends/transforms/**"]
    - label: "release notes: runtime"
      any_file: ["{runtime,extension}/**", "!extension/{android,apple,asr,audio,llm,training}/**"]
    - {label: "release notes: ops & kernels", any_file: ["{kernels,configurations}/**"]}
    - {label: "release notes: training", any_file: ["extension/training/**"]}
    - {label: "release notes: devtools", any_file: ["{devtools,profiler}/**", "examples/devtools/**"]}
    - label: "release notes: examples"
      any_file: ["examples/{models,demo-apps,portable,raspberry_pi,wasm}/**", "!examples/models/llama/**"]
    - label: "release notes: build"
      any_file:
        - "{tools,codegen,scripts,third-party,zephyr}/**"
        - "{CMake*,Makefile,setup.py,pyproject.toml,install_*,requirements*.txt}"
    - {label: "release notes: docs", any_file: ["{docs,website}/**", "*.md"]}

    - {label: "topic: deprecation", title: '(?i)(^|[\]:-] )deprecate '}
    - label: "topic: bug fixes"
      title: '(?i)(^|[\]:-] ?)((bug|hot|minor |forward )?fix(es|ed|ing)?|correct|resolve|unbreak)\b'
    - label: "topic: new features"
      title: '(?i)(^|[\]:-] ?)(support|introduce|add(s|ed)? (.* )?(support|op|operators?))\b'
    - label: "topic: performance"
      title: '(?i)\b(speed ?up|faster|optimi[sz]e|(improve|reduce) .*(perf(ormance)?|latency))\b'

notes:
  group_by: area
  # With sections of its own, labelbot leaves .github/release.yml to GitHub.
  sections:
    - {title: Breaking changes, topics: [bc breaking]}
  areas:
    - {title: API}
    - {title: Runtime}
    - {title: Export and EXIR, areas: [exir], title_prefixes: [Export]}
    - {title: Operators and kernels, areas: ["ops & kernels"]}
    - {title: Quantization}
    - {title: LLMs, areas: [llm]}
    - {title: Android}
    - {title: Apple}
    - {title: Arm}
    - {title: Cadence, title_prefixes: [Cadence ops, Jarvis]}
    - {title: Cortex-M}
    - {title: CUDA, title_prefixes: [aoti-et, aoti-cuda]}
    - {title: MediaTek}
    - {title: NXP}
    - {title: OpenVINO}
    - {title: Qualcomm, title_prefixes: [Qualcomm AI Engine Direct, QNN]}
    - {title: Samsung}
    - {title: Vulkan, title_prefixes: [ET-VK]}
    - {title: XNNPACK}
    - {title: Training}
    - {title: Developer tools, areas: [devtools]}
    - {title: Models and examples, areas: [examples]}
    - {title: Build, areas: [build]}
    - {title: Documentation, areas: [docs], title_prefixes: [doc]}
  noise: [ET]

ci:
  enabled: true
  links:
    - {text: Test results and artifacts, url: "https://hud.pytorch.org/pr/{owner}/{repo}/{number}"}
  rebase_onto: viable/strict
  never_flaky: ["*lint*"]
