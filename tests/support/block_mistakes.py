"""Ordinary mistakes in WordPress, each with its harmless twin. Blocks are as the editor saves them.

What a theme's update does is custom HTML here, so that each mistake has a page of its own.
"""

import json

from tests.support.examples import SENTENCES

ENGLISH = "We bake with flour from the mill in the next village, and every loaf has to rest for a night."


def block(name, html, **attributes):
    return f"<!-- wp:{name} {json.dumps(attributes) + ' ' if attributes else ''}-->\n{html}\n<!-- /wp:{name} -->"


def paragraphs(*texts):
    return "".join(block("paragraph", f"<p>{text}</p>") for text in texts)


def image(name, attributes):
    tag = f'<img src="/files/photo.png?{name}" {attributes} class="wp-image-7"/>'
    return block("image", f'<figure class="wp-block-image size-large">{tag}</figure>', id=7, sizeSlug="large")


def table(head):
    cells = "<tr><td>Roggen</td><td>4 €</td></tr><tr><td>Dinkel</td><td>5 €</td></tr>"
    body = f"<thead><tr><th>Brot</th><th>Preis</th></tr></thead><tbody>{cells}" if head else f"<tbody>{cells}"
    return block("table", f'<figure class="wp-block-table"><table>{body}</tbody></table></figure>')


def cover(dim):
    veil = f'<span aria-hidden="true" class="wp-block-cover__background has-background-dim-{dim} has-background-dim">'
    photo = '<img class="wp-block-cover__image-background" alt="" src="/files/light.png" data-object-fit="cover"/>'
    inner = f'<div class="wp-block-cover__inner-container">{paragraphs("Frisch aus dem Ofen")}</div>'
    return block("cover", f'<div class="wp-block-cover">{veil}</span>{photo}{inner}</div>', dimRatio=dim)


def button(text):
    link = f'<a class="wp-block-button__link wp-element-button" href="/">{text}</a>'
    inner = block("button", f'<div class="wp-block-button">{link}</div>')
    return block("buttons", f'<div class="wp-block-buttons">{inner}</div>')


def file(name):
    return block("file", f'<div class="wp-block-file"><a href="/files/{name}.pdf">Preisliste</a></div>')


def video(attributes, track="", **saved):
    return block("video", f'<figure class="wp-block-video"><video {attributes}>{track}</video></figure>', **saved)


def columns(stacks):
    column = f'<div class="wp-block-column" style="min-width:250px">{paragraphs(SENTENCES)}</div>'
    classes = "wp-block-columns" if stacks else "wp-block-columns is-not-stacked-on-mobile"
    return block("columns", f'<div class="{classes}">{block("column", column) * 2}</div>', isStackedOnMobile=stacks)


def html(markup):
    return block("html", markup)


_MENU = '<nav><ul><li class="top"><a href="/">Brot</a><ul class="sub-menu"><li><a href="/">Roggenbrot</a></li></ul></li></ul></nav>'  # noqa: E501
_SOUND, _SILENT = 'src="/files/sound.webm"', 'src="/files/silent.webm"'
_ITEMS = "".join(block("list-item", f"<li>{one}</li>") for one in ("Mehl", "Wasser", "Salz"))
_TEXT = paragraphs(SENTENCES)

# By rule: the mistake, and its twin.
MISTAKES = {
    "image-alt-empty": (image("a", 'alt=""'), image("b", 'alt="" role="none"')),
    "image-alt-filename": (image("c", 'alt="IMG_2041.jpg"'), image("d", 'alt="Brote im Regal"')),
    "video-caption": (
        video(f"controls {_SOUND}"),
        video(f"controls {_SOUND}", '<track src="/files/talk.vtt" label="Deutsch" srclang="de" kind="subtitles"/>'),
    ),
    "heading-fake": (
        paragraphs("<strong>Unser Brot</strong>") + _TEXT,
        block("heading", "<h2>Unser Brot</h2>") + _TEXT,
    ),
    "list-fake": (paragraphs("- Mehl<br>- Wasser<br>- Salz"), block("list", f"<ul>{_ITEMS}</ul>")),
    "table-no-headers": (table(head=False), table(head=True)),
    "pdf-untagged": (file("untagged"), file("tagged")),
    "color-contrast": (cover(10), cover(80)),
    "reflow": (columns(stacks=False), columns(stacks=True)),
    "text-clipped": tuple(
        html(f'<div style="{one}:44px;overflow:hidden">{SENTENCES}</div>') for one in ("height", "min-height")
    ),
    "mouse-only": tuple(
        html(f"{_MENU}<style>.top {{line-height:2}} .top:not({one}) ul {{display:none}}</style>")
        for one in (":hover", ":hover, :focus-within")
    ),
    "keyboard-trap": tuple(
        html(f"<label>Ort <input onkeydown=\"return event.key !== '{key}'\"></label>") for key in ("Tab", "Enter")
    ),
    "motion-no-pause": (video(f"autoplay loop muted {_SILENT}"), video(f"autoplay controls loop muted {_SILENT}")),
    "link-text-vague": (button("Mehr erfahren"), button("Mehr über unser Brot")),
    "focus-invisible": tuple(html(f"<style>a{one} {{outline:none}}</style>") for one in ("", ":not(:focus-visible)")),
    "language-of-page": (paragraphs(*[ENGLISH] * 12), paragraphs(*[SENTENCES] * 3)),
    "language-of-passage": (paragraphs(ENGLISH), paragraphs(f'<bdo lang="en" dir="ltr">{ENGLISH}</bdo>')),
    "target-size": tuple(
        html(f'<button aria-label="Foto" style="width:{size}px;height:{size}px;padding:0"></button>' * 2)
        for size in (12, 24)
    ),
    "label-content-name-mismatch": tuple(
        html(f'<a href="/" aria-label="{name}">Zum Laden</a>') for name in ("Startseite", "Zum Laden am Markt")
    ),
}
