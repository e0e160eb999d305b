"""The a11y-bridge command. It loads the service's code only on demand, so that a scan starts fast and stays small."""

# ruff: noqa: PLC0415

from typing import Any

import click

from bridge import VERSION
from bridge.cli import scan


class _Commands(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.meta["is_scan"] = args[:1] == ["scan"]
        if not ctx.meta["is_scan"]:
            from bridge.cli.service import COMMANDS

            for command in COMMANDS:
                self.add_command(command)
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        if ctx.meta["is_scan"]:
            return super().invoke(ctx)
        from bridge.cli.service import errors_as_messages

        with errors_as_messages():
            return super().invoke(ctx)


@click.group(cls=_Commands, commands=[scan.scan])
@click.version_option(VERSION)
def main() -> None:
    """Accessibility scans and statements in, signed webhooks out."""
