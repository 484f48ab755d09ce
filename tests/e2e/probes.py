"""Questions that tests and benchmarks put to a running page."""

import json
from pathlib import Path

from tests.doors import door_to

# Gives `python`, the page's own Pyodide, to the script that follows it.
_PYTHON = """
    const { pyodide } = JSON.parse(document.getElementById("release").textContent);
    const core = await import(new URL("core.js", new URL(pyodide[0], location)));
    const python = (await core.whenDefined("py")).interpreter;
"""

_LAYOUT = Path(__file__).with_name("layout.js").read_text("utf-8").rstrip("; \n")


def rub_out_drawings(page):
    """Thousands of shapes that are styled again at each size. Their boxes stay as they are."""
    page.evaluate("document.querySelectorAll('.art').forEach(sprite => sprite.replaceChildren())")
    page.add_style_tag(content=".land > use, .print-leaf > svg > * { display: none }")


def layout_faults(page, least, least_tile, size=None):
    return page.evaluate(_LAYOUT, {"least": least, "leastTile": least_tile, "size": size})


def saved_games(page):
    """The moves of each saved game."""
    stored = page.evaluate("({...localStorage})")
    return [json.loads(text)["moves"] for name, text in stored.items() if ":game:" in name]


def control_for(page, action):
    """The button for an action, once any sheet that holds it has been opened."""

    def button(action):
        return page.locator(f'button[data-do="{action}"]:not([inert] *)')

    if door := door_to(action):
        button(action).or_(button(door)).first.wait_for(state="attached")
        if not button(action).count():
            button(door).click()
    return button(action).first


def do(page, action):
    control_for(page, action).click()


def touch_twice(control):
    """The touches carry their own times, so they are a double tap however slow this machine is."""
    page, box = control.page, control.bounding_box()
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    devtools = page.context.new_cdp_session(page)
    start = page.evaluate("Date.now()") / 1000 + 1  # well apart from any tap before
    for index, kind in enumerate(["touchStart", "touchEnd"] * 2):
        event = {"type": kind, "touchPoints": [point] * (kind == "touchStart")}
        devtools.send("Input.dispatchTouchEvent", event | {"timestamp": start + index * 0.06})


def follow(page, fragment):
    """Pastes a link into the open page, which spares starting Python again."""
    page.evaluate(
        """fragment => new Promise(done => {
            addEventListener("hashchange", () => done(), { once: true });
            location.hash = fragment;
        })""",
        fragment,
    )


def run_python(page, program):
    script = f"async program => {{ {_PYTHON} return python.runPython(program); }}"
    return page.evaluate(script, program)


def start_counting(page):
    page.evaluate(
        f"async () => {{ {_PYTHON} python._module.enable_pyproxy_allocation_tracing(); }}"
    )


def resources(page):
    """What a leak would add to, after collecting garbage on both sides."""
    devtools = page.context.new_cdp_session(page)
    run_python(page, "import gc; gc.collect()")
    devtools.send("HeapProfiler.collectGarbage")
    counts = page.evaluate(f"""async () => {{
        {_PYTHON}
        return {{
            python_proxies: python._module.pyproxy_alloc_map.size,
            javascript_proxies: python._module._hiwire_num_refs(),
            python_heap: python._module.HEAP8.length,
            python_objects: python.runPython("import gc; len(gc.get_objects())"),
        }};
    }}""")
    counters = devtools.send("Memory.getDOMCounters")
    heap = devtools.send("Runtime.getHeapUsage")["usedSize"]
    devtools.detach()
    return counts | {
        "listeners": counters["jsEventListeners"],
        "nodes": counters["nodes"],
        "javascript_heap": heap,
    }


def play_inside(page, moves):
    """Plays so many more moves from within the page, and gives each tap's milliseconds.

    A tap's time runs until its DOM is patched. Games that end are followed by a rematch.
    """
    return page.evaluate(
        """async wanted => {
            const state = () => document.documentElement.dataset.state;
            const length = () => {
                const key = "greed-and-glory:game:" + location.hash.slice("#saved-".length);
                return JSON.parse(localStorage[key]).moves.length;
            };
            const times = [];
            let seed = 1;
            while (wanted > 0) {
                await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
                if (state() === "over") document.querySelector("[data-do=rematch]").click();
                if (state() !== "turn") continue;
                const controls = document.querySelectorAll("[data-move]");
                seed = (seed * 48271) % 2147483647;
                const control = controls[seed % controls.length], before = length();
                const changed = new MutationObserver(() => {});
                const everything = { subtree: true, childList: true, attributes: true };
                changed.observe(document.getElementById("app"), everything);
                const start = performance.now();
                control.click();
                times.push(performance.now() - start);
                if (!changed.takeRecords().length) throw Error("The tap had no effect at once.");
                changed.disconnect();
                while (state() === "busy") await new Promise(done => setTimeout(done, 5));
                wanted -= length() - before;
            }
            return times;
        }""",
        moves,
    )
