"""A screen reader's means and no others: Chromium's accessibility tree, its focus and clicks, and the keys."""

from typing import Any, NamedTuple

from chromium import Tab
from screen import TOP, wait_until

AXE = TOP / "tests" / "node_modules" / "axe-core" / "axe.min.js"

# What a reader would say of the live region, whose lines do not stay there.
LISTEN = """() => {
    window.heard = [];
    const hear = (line) => heard.push(line.textContent);
    const listen = (changes) => changes.forEach((change) => change.addedNodes.forEach(hear));
    new MutationObserver(listen).observe(document.querySelector("[aria-live]"), { childList: true });
}"""

# The elements follow the picture, and a large board's come a part at a time.
CAUGHT_UP = """async () => {
    do {
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    } while (document.querySelector("[aria-busy=true]"));
}"""

AUDIT = """async () => {
    const { violations } = await axe.run(document, { resultTypes: ["violations"] });
    return violations.flatMap(({ id, impact, nodes }) => nodes.map((node) => `${impact} ${id}: ${node.html}`));
}"""


class Spoken(NamedTuple):
    """A node of the accessibility tree."""

    role: str
    name: str
    value: str
    description: str
    states: dict[str, Any]
    element: int

    def matches(self, role: str, name: str) -> bool:
        """A name that ends in `*` stands for any that starts so."""
        is_named = self.name.startswith(name[:-1]) if name.endswith("*") else self.name == name
        return self.role == role and is_named and not self.states.get("disabled")


def spoken(node: dict[str, Any]) -> Spoken:
    role, name, value, description = (
        str(node.get(part, {}).get("value", "")) for part in ["role", "name", "value", "description"]
    )
    states = {state["name"]: state["value"].get("value") for state in node.get("properties", [])}
    return Spoken(role, name, value, description, states, node["backendDOMNodeId"])


class Reader:
    def __init__(self, tab: Tab) -> None:
        page = tab.page
        self.page = page
        self.devtools = page.context.new_cdp_session(page)
        self.devtools.send("Accessibility.enable")
        page.evaluate(LISTEN)
        page.add_script_tag(path=AXE)

    def tree(self) -> list[Spoken]:
        """In reading order, without the live region."""
        self.page.evaluate(CAUGHT_UP)
        nodes = {node["nodeId"]: node for node in self.devtools.send("Accessibility.getFullAXTree")["nodes"]}

        def walk(node: dict[str, Any]) -> list[Spoken]:
            if node.get("role", {}).get("value") in ["log", "InlineTextBox"]:
                return []
            own = [] if node["ignored"] or "backendDOMNodeId" not in node else [spoken(node)]
            return own + [part for child in node.get("childIds", []) if child in nodes for part in walk(nodes[child])]

        return walk(next(iter(nodes.values())))

    def all(self, role: str) -> list[Spoken]:
        return [node for node in self.tree() if node.role == role]

    def find(self, role: str, name: str) -> Spoken:
        return wait_until(
            lambda: next((node for node in self.tree() if node.matches(role, name)), None),
            lambda: f"the {role} {name!r} among {[node.name for node in self.all(role)]}",
        )

    def everything(self) -> str:
        """All that can be read, a line for each node."""
        return "\n".join(f"{node.name} {node.value} {node.description}" for node in self.tree())

    def focused(self) -> Spoken:
        return [node for node in self.tree() if node.states.get("focused")][-1]

    def under(self, x: float, y: float) -> Spoken:
        """What a reader finds under a finger or the mouse."""
        self.page.evaluate(CAUGHT_UP)
        element = self.devtools.send("DOM.getNodeForLocation", {"x": int(x), "y": int(y)})["backendNodeId"]
        nodes = self.devtools.send("Accessibility.getPartialAXTree", {"backendNodeId": element})["nodes"]
        return spoken(nodes[0])

    def go_to(self, role: str, name: str) -> None:
        self.devtools.send("DOM.focus", {"backendNodeId": self.find(role, name).element})

    def activate(self, node: Spoken) -> None:
        """As a reader does it: a click on the element, with no pointer."""
        element = self.devtools.send("DOM.resolveNode", {"backendNodeId": node.element})["object"]["objectId"]
        self.devtools.send(
            "Runtime.callFunctionOn", {"objectId": element, "functionDeclaration": "function () { this.click(); }"}
        )

    def click(self, *names: str) -> None:
        for name in names:
            self.activate(self.find("button", name))

    def press(self, *keys: str) -> None:
        for key in keys:
            self.page.keyboard.press(key)

    def type(self, text: str) -> None:
        self.page.keyboard.type(text)

    def tab_to(self, name: str) -> None:
        for _ in range(80):
            if self.focused().name == name:
                return
            self.press("Tab")
        raise AssertionError(f"Tab never reaches {name!r}")

    def hear(self, words: str) -> str:
        """Waits for an announcement with the words, and gives all that has been said since the last time."""
        wait_until(lambda: words in self.heard(), lambda: f"{words!r} among {self.heard()!r}")
        return "\n".join(self.page.evaluate("heard.splice(0)"))

    def heard(self) -> str:
        self.page.evaluate(CAUGHT_UP)
        return "\n".join(self.page.evaluate("heard"))

    def audit(self) -> None:
        """Fails on whatever axe-core finds, however slight."""
        self.page.evaluate(CAUGHT_UP)
        findings = self.page.evaluate(AUDIT)
        assert findings == [], [node.name for node in self.all("heading")]
