"""Areas lie at the depth where a project divides, and are spelt as it spells them."""

from labelbot.guessing.areas import find_areas
from labelbot.model.change import Change


def work(count, title, *files):
    return [
        Change(n, title.format(n), files=tuple(f.format(n % 3) for f in files))
        for n in range(count)
    ]


BACKENDS = [
    *work(
        30, "Arm backend: Add op {}", "backends/arm/part{}/op.py", "backends/arm/test/test_op.py"
    ),
    *work(20, "[ET-VK] Add shader {}", "backends/vulkan/part{}/shader.glsl"),
    *work(10, "Teach XNNPACK op {}", "backends/xnnpack/op.py"),
    *work(6, "Cortex-M: Add op {}", "backends/cortex_m/op.py"),
    *work(10, "Load program {}", "runtime/program.cpp"),
]


def titles(changes, project="octo/widgets"):
    return sorted(area.title for area in find_areas(changes, project).areas)


def test_each_backend_is_an_area_and_their_folder_is_none():
    assert titles(BACKENDS) == ["Arm", "Cortex-M", "Runtime", "Vulkan", "XNNPACK"]


def test_a_small_release_has_no_areas():
    assert titles(BACKENDS[::2]) == []


def test_a_tag_that_goes_with_a_folder_is_another_name_for_it():
    found = find_areas(BACKENDS, None)
    area, reason = found.place(Change(1, "[ET-VK] Mend a load", files=("runtime/program.cpp",)))
    assert area == ("vulkan", "Vulkan", ("backends/vulkan",), ("ET-VK",))
    assert reason == "it is tagged `ET-VK`"


def test_docs_and_examples_join_the_area_that_their_folder_names():
    found = find_areas(BACKENDS, None)
    area, reason = found.place(Change(1, "Say more", files=("docs/backends/arm/setup.md",)))
    assert (area.name, reason) == ("arm", "it changes `docs/backends/arm/`")


def test_a_change_that_is_spread_over_many_areas_has_none():
    files = ("backends/arm/a.py", "backends/vulkan/b.py", "runtime/c.cpp")
    assert find_areas(BACKENDS, None).place(Change(1, "Rename it all", files=files)) is None


def test_the_projects_own_name_and_src_are_passed_over():
    folders = ("widgets/src/net", "widgets/src/io", "packages/widgets-parser/src")
    changes = [change for each in folders for change in work(25, "Change {}", f"{each}/a.rs")]
    assert titles(changes) == ["IO", "Net", "Parser"]


def test_scopes_make_areas_without_files_and_types_do_not():
    scopes = ("fix(router): a {}", "feat(forms): b {}", "[HTTP] c {}", "[WIP] d {}", "docs: e {}")
    assert titles([c for title in scopes for c in work(25, title)]) == ["Forms", "HTTP", "Router"]


def test_a_long_range_gets_at_most_two_dozen():
    changes = [c for n in range(40) for c in work(10, "Change {}", f"plugins/p{n}x/main.go")]
    assert len(titles(changes)) == 24


def test_paths_and_titles_of_any_shape_do_no_harm():
    odd = ("a/" * 2000 + "b.py", "", "/", "__/_.py", "(a/[b.py", ".x", "é/-/ü.py", "x-/y.py")
    changes = [c for path in odd for c in work(10, "[_] (: - {}", path)]
    changes += [c for tag in ("[__]", "a(+): ", "c++: ", "[日本]") for c in work(10, tag + "b")]
    assert all(area.title for area in find_areas(changes, "octo/a").areas)
