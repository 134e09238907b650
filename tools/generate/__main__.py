from tools.generate import FILES, ROOT

for name, render in FILES.items():
    (ROOT / name).write_text(render(), encoding="utf-8", newline="\n")
    print(f"Wrote {name}")
