"""Loads each page and runs axe-core, and nothing else. Prints the failed rules by address."""

import asyncio
import json
import sys
from importlib.resources import files
from pathlib import Path

from playwright.async_api import async_playwright

RUN_AXE = "axe.run({resultTypes: ['violations', 'incomplete']}).then(all => all.violations.map(rule => rule.id))"


async def main(program: str, switches: list[str], tabs: int, urls: list[str]) -> None:
    waiting, found = iter(urls), {}
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program, args=switches)
        context = await browser.new_context(viewport={"width": 1280, "height": 800})
        await context.add_init_script((files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8"))

        async def work() -> None:
            page = await context.new_page()
            for url in waiting:
                await page.goto(url, timeout=0)
                found[url] = await page.evaluate(RUN_AXE)

        await asyncio.gather(*(work() for _ in range(tabs)))
    print(json.dumps(found))


asyncio.run(main(**json.loads(Path(sys.argv[1]).read_text())))
