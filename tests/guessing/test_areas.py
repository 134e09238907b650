"""Areas lie at the depth where a project divides, and are spelt as it spells them."""

import pytest

from labelbot.guessing.area_map import AreaMap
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
    return sorted(area.title for area in find_areas(changes, project).by_key.values())


def place(found, change):
    located = found.locate(change)
    return located and (found.by_key[located.key], located.reason)


def test_each_backend_is_an_area_and_their_folder_is_none():
    assert titles(BACKENDS) == ["Arm", "Cortex-M", "Runtime", "Vulkan", "XNNPACK"]


def test_folders_that_share_a_name_and_its_tag_are_one_area():
    knot = [
        *work(10, "[red-knot] Infer type {}", "crates/red_knot/main.rs"),
        *work(20, "[red-knot] Infer value {}", "crates/red_knot_semantic/infer.rs"),
        *work(15, "[red-knot] Watch file {}", "crates/red_knot_project/watch.rs"),
        *work(30, "Add rule {}", "crates/linter/rule.rs"),
        *work(20, "Wrap line {}", "crates/linter_output/line.rs"),
    ]
    assert titles(knot) == ["Linter", "Linter output", "red-knot"]


def test_a_small_release_has_no_areas():
    assert titles(BACKENDS[::2]) == []


def test_a_tag_that_goes_with_a_folder_is_another_name_for_it():
    found = find_areas(BACKENDS, None)
    area, reason = place(found, Change(1, "[ET-VK] Mend a load", files=("runtime/program.cpp",)))
    assert area == ("vulkan", "Vulkan", ("backends/vulkan",), ("ET-VK",))
    assert reason == "it is tagged `ET-VK`"


def test_docs_and_examples_join_the_area_that_their_folder_names():
    found = find_areas(BACKENDS, None)
    area, reason = place(found, Change(1, "Say more", files=("docs/backends/arm/setup.md",)))
    assert (area.name, reason) == ("arm", "it changes `docs/backends/arm/`")


@pytest.mark.parametrize(
    ("file", "area"),
    [("examples/arm/demo/runtime/a.cpp", "arm"), ("examples/apple/metal/a.py", "metal")],
)
def test_a_second_name_in_a_path_counts_if_it_is_a_part_of_the_first(file, area):
    folders = {("arm",): "arm", ("runtime",): "runtime", ("apple",): "apple"}
    assert AreaMap(folders | {("apple", "metal"): "metal"}, {}).home(file).key == area


@pytest.mark.parametrize(
    ("title", "file", "area"),
    [
        ("Add a Vulkan job", ".github/workflows/gpu.yml", "vulkan"),
        ("Run Llama on vulkan", "examples/llama/run.py", "vulkan"),
        ("Load Vulkan programs", "runtime/program.cpp", "runtime"),
        ("Add Arm and Vulkan jobs", ".github/workflows/gpu.yml", None),
        ("Shorten the job's runtime", ".github/workflows/gpu.yml", None),
    ],
)
def test_a_title_that_names_one_backend_places_what_its_files_do_not(title, file, area):
    placed = place(find_areas(BACKENDS, None), Change(1, title, files=(file,)))
    assert (placed and placed[0].name) == area


def test_a_backend_whose_name_is_a_common_word_is_not_found_in_prose():
    local = work(10, "local: Mend {}", "backends/local/disk.py")
    prose = work(5, "Keep local names {}", "runtime/program.cpp")
    found = find_areas([*BACKENDS, *local, *prose], None)
    assert place(found, Change(1, "Allow local runs", files=(".github/ci.yml",))) is None


def test_a_backend_needs_no_change_to_its_code():
    quiet = work(3, "Explain part {}", "backends/samsung/README.md")
    samples = work(3, "Explain part {}", "backends/example/README.md")
    assert set(titles([*BACKENDS, *quiet, *samples])) - set(titles(BACKENDS)) == {"Samsung"}


def test_a_folder_of_backends_or_of_test_tools_and_a_manifest_are_no_areas():
    names = ("zoho", "drime", "yandex")
    changes = [c for n in names for c in work(20, f"{n}: mend {{}}", f"backend/{n}/a.go")]
    changes += [Change(n, f"p{n}x: mend", files=(f"backend/p{n}x/a.go",)) for n in range(8)]
    changes += work(50, "Mend {}", "vfs/a.go") + work(9, "go.mod: tidy {}", "go.mod")
    changes += work(9, "Retry {}", "fstest/a.go") + work(9, "Retry {}", "test-support/a.go")
    assert titles(changes) == ["Drime", "Vfs", "Yandex", "Zoho"]


@pytest.mark.parametrize(
    ("files", "is_area"), [(("utils/a.py",), True), ((), True), (("tests/suite/a.py",), False)]
)
def test_a_tag_with_no_folder_is_an_area_unless_it_leaves_the_code_alone(files, is_area):
    assert ("Harness" in titles([*BACKENDS, *work(9, "[Harness] Mend {}", *files)])) == is_area


def test_a_tag_that_names_a_part_of_an_area_is_no_other_name_for_it():
    changes = [*BACKENDS, *work(9, "ui: Mend {}", "web/ui/a.ts"), *work(20, "Serve {}", "web/a.go")]
    assert find_areas(changes, None).by_key["web"].tags == ()


@pytest.mark.parametrize(
    ("folder", "title", "heading"),
    [
        ("tsdb", "tsdb: mend {}", "TSDB"),
        ("ty", "[ty] Mend {}", "ty"),
        ("s3", "s3: mend {}", "S3"),
        ("promql", "promql: mend PromQL {}", "PromQL"),
        ("iclouddrive", "iclouddrive: list iCloud Drive {}", "iCloud Drive"),
        ("widgetshttp", "widgetshttp: mend {}", "widgetshttp"),
        ("MetaMathQA", "Mend MetaMAthQA {}", "MetaMathQA"),
        ("storage", "İ: mend storage {}", "Storage"),
    ],
)
def test_an_area_is_spelt_as_its_people_would(folder, title, heading):
    assert heading in titles([*BACKENDS, *work(9, title, f"{folder}/a.go")])


def test_a_change_that_is_spread_over_many_areas_has_none():
    files = ("backends/arm/a.py", "backends/vulkan/b.py", "runtime/c.cpp")
    assert place(find_areas(BACKENDS, None), Change(1, "Rename it all", files=files)) is None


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
    assert all(area.title for area in find_areas(changes, "octo/a").by_key.values())
