"""Well-formed HTML as a tree. Nothing here recurses, since a declaration may nest deeper than Python's stack."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape
from html.parser import HTMLParser
from itertools import islice

from bridge.declarations import swelling

_VOID = {"br", "col", "embed", "hr", "img", "source", "track", "wbr"}
_MOST_NODES_IN_A_NAME = 200


@dataclass(eq=False, slots=True)
class Element:
    """Without a tag, it stands for its children alone."""

    tag: str = ""
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["Element | str"] = field(default_factory=list)

    def get(self, attribute: str) -> str:
        return self.attributes.get(attribute, "").strip()

    def nodes(self) -> Iterator["Element | str"]:
        """All that it holds, in reading order. An element may be changed when its turn comes."""
        levels = [iter(self.children)]
        while levels:
            node = next(levels[-1], None)
            if node is None:
                levels.pop()
                continue
            yield node
            if isinstance(node, Element):
                levels.append(iter(node.children))

    def elements(self) -> Iterator["Element"]:
        return (node for node in self.nodes() if isinstance(node, Element))

    def opening(self) -> list["Element | str"]:
        """Its first nodes: enough for a name, and a bound on the work for nested elements."""
        return list(islice(self.nodes(), _MOST_NODES_IN_A_NAME))

    def words(self) -> str:
        return " ".join("".join(node for node in self.opening() if isinstance(node, str))[:1000].split())

    def replace_with(self, *children: "Element | str") -> None:
        self.tag, self.attributes, self.children = "", {}, list(children)


class _Builder(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.open = [Element()]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        element = Element(tag, {name: value or "" for name, value in attrs})
        self.open[-1].children.append(element)
        if tag not in _VOID:
            self.open.append(element)
        if tag == "iframe":  # its content is raw text
            self.set_cdata_mode(tag)

    def handle_endtag(self, tag: str) -> None:
        if self.open[-1].tag == tag:
            self.open.pop()

    def handle_data(self, data: str) -> None:
        parent = self.open[-1]
        # Each parse would swallow one more of the line breaks that open a <pre>.
        parent.children.append(data.lstrip("\n") if parent.tag == "pre" and not parent.children else data)


def parse(html: str) -> Element:
    swelling.check_length(len(html) // 2)  # it still holds attributes that will go
    builder = _Builder()
    builder.feed(html)
    builder.close()
    return builder.open[0]


def write(root: Element) -> str:
    written: list[str] = []
    length = 0
    levels = [(iter(root.children), "")]
    while levels:
        node = next(levels[-1][0], None)
        if node is None:
            part = levels.pop()[1]
        elif isinstance(node, str):
            part = escape(node, quote=False)
        else:
            attributes = "".join(f' {name}="{escape(value)}"' for name, value in node.attributes.items())
            part = f"<{node.tag}{attributes}>" if node.tag else ""
            levels.append((iter(node.children), f"</{node.tag}>" if node.tag and node.tag not in _VOID else ""))
        written.append(part)
        length += len(part)
        swelling.check_length(length // 2)
    return "".join(written)
