# PyTorch's conventions. Save as .github/labelbot.yml.
# The default labels are PyTorch's: `release notes: X`, `topic: X` and `topic: not user facing`.

gate:
  mode: block
  exempt_authors: ["dependabot[bot]", pytorchupdatebot]

commands:
  # Label commands keep working as people know them. The rest stay with the merge bot.
  handles: [labelbot, pytorchbot]
  ignore_verbs: [merge, revert, rebase, cherry-pick, drci, close]
  reserved_labels: ["ciflow/*"]

rules:
  not_user_facing:
    enabled: true
    paths: ["test/**", "benchmarks/**", ".ci/**", ".github/**", ".lintrunner.toml"]
  add:
    - label: "release notes: onnx"
      any_file: ["torch/onnx/**", "torch/csrc/onnx/**"]
    - label: "release notes: mps"
      any_file: ["aten/src/ATen/{mps,native/mps}/**", "torch/mps/**"]
    - label: "release notes: export"
      any_file: ["torch/{export,_export}/**"]
    - label: "release notes: quantization"
      any_file: ["torch/ao/quantization/**", "aten/src/ATen/native/quantized/**"]
    - label: "release notes: distributed (checkpoint)"
      any_file: ["torch/distributed/checkpoint/**"]
    - label: "release notes: optim"
      any_file: ["torch/optim/**"]

notes:
  sections:
    - {title: Backwards incompatible changes, topics: [bc breaking]}
    - {title: Security, topics: [security]}
    - {title: Deprecations, topics: [deprecation]}
    - {title: New features, topics: [new features]}
    - {title: Improvements, topics: [improvements]}
    - {title: Bug fixes, topics: [bug fixes]}
    - {title: Performance, topics: [performance]}
    - {title: Documentation, topics: [docs]}
    - {title: Developers, topics: [devs]}
  areas:
    - {title: Python frontend, areas: [python_frontend]}
    - {title: C++ frontend, areas: [cpp_frontend, cpp]}
    - {title: Autograd, areas: [autograd_frontend, autograd]}
    - {title: torch.nn, areas: [nn_frontend, nn]}
    - {title: Optimizers, areas: [optim, optimizer_frontend]}
    - {title: Data loading, areas: [dataloader_frontend, dataloader]}
    - {title: Linear algebra, areas: [linalg_frontend]}
    - {title: Sparse tensors, areas: [sparse_frontend, sparse]}
    - {title: Nested tensors, areas: [nested tensor_frontend], title_prefixes: [NT, NJT]}
    - {title: Foreach, areas: [foreach_frontend]}
    - {title: torch.func, areas: [torch.func, functorch]}
    - {title: Distributed checkpointing, areas: [distributed (checkpoint)], title_prefixes: [DCP]}
    - {title: Distributed, areas: ["distributed*"]}
    - {title: Dynamo}
    - {title: AOTInductor, areas: [inductor (aoti)], title_prefixes: [AOT Inductor]}
    - {title: Inductor}
    - {title: Export, title_prefixes: [torch.export]}
    - {title: FX}
    - {title: Composability}
    - {title: ONNX}
    - {title: TorchScript, areas: [jit]}
    - {title: Quantization, title_prefixes: [Quant]}
    - {title: Profiler}
    - {title: CPU, areas: ["cpu*"], title_prefixes: [CPU]}
    - {title: CUDA, areas: [cuda, cudnn]}
    - {title: ROCm, title_prefixes: [AMD]}
    - {title: MPS}
    - {title: XPU, title_prefixes: [Intel GPU]}
    - {title: Build, areas: [build_frontend, build]}
    - {title: Release engineering, areas: [releng]}
  noise: [ATen, torch, submodule, refactor, bugfix, "doc fix", typo]

ci:
  enabled: true
  links:
    - {text: Test results and artifacts, url: "https://hud.pytorch.org/pr/{owner}/{repo}/{number}"}
  rebase_onto: viable/strict
  unstable: ["*unstable*"]
  never_flaky: ["*lint*", "* / build"]
  shards: ['\blf\.']  # The same runners, in the Linux Foundation's pool.
